"""The sea."""

from apps.figures.drawings.pieces import (
    BLUE,
    CREAM,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    TAN,
    YELLOW,
    drawing,
    eye,
    fine,
    part,
    patch,
)
from apps.figures.model import WHITE
from apps.figures.outlines import circle, ellipse, rectangle, ring_points

DRAWINGS = (
    drawing(
        "whale",
        part("M35 34C34 24 28 20 20 21C16 9 31 6 35 19C39 6 54 9 50 21C42 20 36 24 35 34Z", SKY),
        part(
            "M2 66C2 46 18 37 36 37C58 37 62 60 74 60C80 60 81 52 80 46C71 44 66 36 67 26"
            "C75 27 81 31 84 36C87 30 92 27 99 27C100 36 97 43 91 46C94 76 72 93 40 93"
            "C16 93 2 84 2 66Z",
            BLUE,
        ),
        part("M3 73C20 80 46 80 68 87C60 91 51 93 40 93C20 93 7 86 3 73Z", WHITE),
        eye(24, 61),
        part("M42 68C44 78 51 82 58 81C58 75 55 70 52 67", BLUE),
    ),
    drawing(
        "starfish",
        part(
            "M50 3C58 3 60 26 66 33C74 36 96 32 98 40C99 47 79 56 75 64C75 73 87 91 80 96"
            "C74 100 59 82 50 80C41 82 26 100 20 96C13 91 25 73 25 64C21 56 1 47 2 40"
            "C4 32 26 36 34 33C40 26 42 3 50 3Z",
            YELLOW,
        ),
        eye(41, 50, 4),
        eye(59, 50, 4),
        part("M42 61C46 67 54 67 58 61"),
        *(fine(patch(circle(x, y, 2.8), ORANGE)) for x, y in ring_points(50, 55, 5, 33)),
    ),
    drawing(
        "crab",
        part(
            "M20 66L3 70M22 75L6 85M30 82L19 95M80 66L97 70M78 75L94 85M70 82L81 95M26 56L17 38"
            "M74 56L83 38M41 48L39 35M59 48L61 35"
        ),
        part(
            "M13 6C-2 14 -1 40 17 40C33 40 35 18 27 9L19 24ZM87 6C102 14 101 40 83 40"
            "C67 40 65 18 73 9L81 24Z",
            RED,
        ),
        part(ellipse(50, 66, 34, 21), RED),
        part(circle(41, 38, 7.5) + circle(59, 38, 7.5), WHITE),
        eye(41, 38, 3.4),
        eye(59, 38, 3.4),
        part("M39 67C44 75 56 75 61 67"),
    ),
    drawing(
        "anchor",
        part(
            "M45 22L55 22L55 82C67 80 76 74 79 66L71 65L89 48L97 71L89 68C84 84 66 90 50 99"
            "C34 90 16 84 11 68L3 71L11 48L29 65L21 66C24 74 33 80 45 82Z",
            SLATE,
        ),
        part(rectangle(27, 31, 46, 10, 5), TAN),
        part(circle(50, 14, 12), SLATE),
        part(circle(50, 14, 5), WHITE),
    ),
    drawing(
        "octopus",
        part(
            "M50 3C72 3 82 20 80 38C79 48 75 54 79 59C84 64 89 60 91 54C98 50 101 60 97 67"
            "C92 76 80 76 72 69C73 79 78 84 85 85C91 91 82 97 74 94C65 91 60 83 58 75"
            "C57 85 58 97 50 97C42 97 43 85 42 75C40 83 35 91 26 94C18 97 9 91 15 85"
            "C22 84 27 79 28 69C20 76 8 76 3 67C-1 60 2 50 9 54C11 60 16 64 21 59"
            "C25 54 21 48 20 38C18 20 28 3 50 3Z",
            PURPLE,
        ),
        part(circle(38, 36, 9) + circle(62, 36, 9), WHITE),
        eye(39, 37, 4.2),
        eye(61, 37, 4.2),
        part("M42 53C46 59 54 59 58 53"),
    ),
    drawing(
        "shell",
        part("M33 76L27 94L73 94L67 76Z", CREAM),
        part(
            "M50 88C34 80 12 68 4 53C-2 42 5 33 13 34C11 20 23 13 33 19C38 3 62 3 67 19"
            "C77 13 89 20 87 34C95 33 102 42 96 53C88 68 66 80 50 88Z",
            PINK,
        ),
        part("M13 34L42 76M33 19L47 72M67 19L53 72M87 34L58 76"),
    ),
    drawing(
        "seahorse",
        part("M66 42C74 36 84 38 88 42C84 48 85 56 88 61C80 65 72 62 66 58Z", YELLOW),
        part("M44 9L48 0L55 7L64 2L65 13L74 14L68 24Z", YELLOW),
        part(
            "M12 28C22 27 28 24 31 17C38 3 64 6 68 23C70 32 66 36 68 44C73 60 66 68 66 78"
            "C67 92 58 99 47 99C35 99 29 89 34 82C38 76 48 78 48 86C54 88 57 80 53 74"
            "C36 70 28 56 40 44C42 41 43 39 42 37C32 36 22 40 13 40Z",
            LIME,
        ),
        eye(46, 22, 4),
        fine(part("M37 49L49 51M35 58L48 58M40 67L51 65")),
    ),
)
