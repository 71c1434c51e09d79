"""Animals and everyday things: enough for a double-fifteen set."""

from apps.figures.drawings.pieces import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    TAN,
    YELLOW,
    drawing,
    eye,
    fine,
    part,
    patch,
)
from apps.figures.model import BLACK, WHITE
from apps.figures.outlines import circle, ellipse, rectangle, ring_points

DRAWINGS = (
    drawing(
        "cat",
        part(
            "M11 42C8 28 9 16 13 8C23 10 32 16 37 23C45 21 55 21 63 23C68 16 77 10 87 8"
            "C91 16 92 28 89 42C104 74 80 92 50 92C20 92 -4 74 11 42Z",
            ORANGE,
        ),
        patch("M18 18L29 27L18 34ZM82 18L71 27L82 34Z", CREAM),
        patch(ellipse(50, 73, 20, 14), WHITE),
        fine(part("M50 23L50 35M41 24L42 32M59 24L58 32")),
        eye(32, 53, 5.4),
        eye(68, 53, 5.4),
        patch("M43 62L57 62L50 70Z", BLACK),
        fine(part("M39 75C43 80 50 77 50 69C50 77 57 80 61 75")),
        part("M1 63L20 66M3 78L21 73M99 63L80 66M97 78L79 73"),
    ),
    drawing(
        "fish",
        part("M70 50C78 36 88 29 98 28C92 42 92 58 98 72C88 71 78 64 70 50Z", YELLOW),
        part("M32 27C40 12 56 11 66 15L60 36ZM40 73C44 85 53 87 61 85L57 66Z", YELLOW),
        part("M2 51C16 14 60 16 78 50C60 84 16 86 2 51Z", BLUE),
        part("M2 51C8 35 20 27 32 25C42 40 42 60 32 75C20 74 8 66 2 51Z", SKY),
        eye(22, 45),
        fine(part("M49 37C55 40 55 46 49 49C55 52 55 59 49 62M61 44C66 47 66 53 61 56")),
        fine(part("M9 59C13 62 17 62 20 59")),
    ),
    drawing(
        "apple",
        part("M50 30C50 20 47 12 41 6"),
        part("M51 20C52 6 66 1 79 4C77 17 64 24 51 20Z", LIME),
        part("M50 31C30 17 8 29 8 54C8 78 28 103 50 93C72 103 92 78 92 54C92 29 70 17 50 31Z", RED),
        patch(
            "M19 57C17 45 24 37 33 37C37 39 36 43 33 44C28 47 27 51 26 57C24 61 20 60 19 57Z", WHITE
        ),
    ),
    drawing(
        "boat",
        part("M48 72L48 3"),
        part("M48 4C70 18 84 40 88 62L48 62Z", WHITE),
        part("M39 20L39 62L9 62Z", YELLOW),
        part("M3 72L97 72C92 84 85 92 76 96L24 96C15 92 8 84 3 72Z", RED),
        *(fine(patch(circle(x, 84, 4), WHITE)) for x in (34, 50, 66)),
    ),
    drawing(
        "flower",
        *(part(circle(x, y, 19), PINK) for x, y in ring_points(50, 52, 5, 30)),
        part(circle(50, 52, 19), YELLOW),
        fine(eye(43, 48, 2.8)),
        fine(eye(57, 48, 2.8)),
        fine(part("M43 57C46 62 54 62 57 57")),
    ),
    drawing(
        "tree",
        part(rectangle(42, 78, 16, 20), BROWN),
        part("M50 2L74 31L63 31L84 56L70 56L93 82L7 82L30 56L16 56L37 31L26 31Z", GREEN),
        fine(part("M37 31C43 36 50 36 54 33M70 56C62 62 52 62 45 58")),
    ),
    drawing(
        "rabbit",
        part(
            "M33 50C18 30 17 3 30 2C43 2 48 26 47 48ZM67 50C82 30 83 3 70 2C57 2 52 26 53 48Z",
            WHITE,
        ),
        patch(
            "M37 42C29 30 27 13 31 12C36 12 40 28 40 42Z"
            "M63 42C71 30 73 13 69 12C64 12 60 28 60 42Z",
            PINK,
        ),
        part(
            "M50 41C72 41 85 58 85 73C85 90 68 98 50 98C32 98 15 90 15 73C15 58 28 41 50 41Z", WHITE
        ),
        fine(patch(circle(27, 78, 5.5) + circle(73, 78, 5.5), PINK)),
        eye(36, 66),
        eye(64, 66),
        patch("M44 73L56 73L50 80Z", BLACK),
        fine(part("M41 85C45 89 50 86 50 79C50 86 55 89 59 85")),
    ),
    drawing(
        "umbrella",
        part("M50 2L50 85C50 101 28 101 28 85"),
        part(
            "M2 55C4 26 26 10 50 10C74 10 96 26 98 55C90 46 76 46 68 55"
            "C58 46 42 46 32 55C24 46 10 46 2 55Z",
            PURPLE,
        ),
        part("M50 10C62 20 68 36 68 55C58 46 42 46 32 55C32 36 38 20 50 10Z", WHITE),
    ),
    drawing(
        "house",
        part(rectangle(68, 11, 13, 26), BROWN),
        part(rectangle(15, 46, 70, 49), CREAM),
        part("M50 5L98 50L2 50Z", RED),
        part("M25 95L25 72C25 58 46 58 46 72L46 95Z", BLUE),
        part(rectangle(56, 62, 20, 19), WHITE),
        fine(part("M66 62L66 81M56 71.5L76 71.5")),
        fine(part(circle(50, 33, 7), WHITE)),
    ),
    drawing(
        "duck",
        part("M18 26C12 28 6 29 1 28C2 38 10 42 20 40Z", ORANGE),
        part(
            "M26 49C4 34 18 8 38 8C58 8 66 32 52 48C66 56 84 54 97 42"
            "C101 72 84 92 52 92C12 92 4 66 26 49Z",
            YELLOW,
        ),
        eye(33, 26),
        part("M40 66C46 82 70 82 77 65"),
    ),
    drawing(
        "owl",
        part(
            "M14 4C22 10 28 12 34 12C44 9 56 9 66 12C72 12 78 10 86 4C88 14 87 20 85 26"
            "C98 66 82 96 50 96C18 96 2 66 15 26C13 20 12 14 14 4Z",
            BROWN,
        ),
        patch(ellipse(50, 74, 21, 18), CREAM),
        part(circle(34, 37, 16), WHITE),
        part(circle(66, 37, 16), WHITE),
        eye(35, 37, 6.5),
        eye(65, 37, 6.5),
        part("M43 52L50 47L57 52L50 63Z", YELLOW),
        fine(part("M38 73C40 78 46 78 48 73M52 73C54 78 60 78 62 73M45 82C47 87 53 87 55 82")),
    ),
    drawing(
        "turtle",
        part(rectangle(15, 58, 16, 25, 7) + rectangle(52, 58, 16, 25, 7), LIME),
        part("M68 54C72 48 70 42 72 36C78 22 99 28 99 43C99 54 88 56 76 66Z", LIME),
        part("M7 64C5 6 77 6 75 64Z", GREEN),
        part("M30 33L51 33L57 47L50 58L31 58L24 47Z", LIME),
        fine(part("M30 33L26 25M51 33L56 25M24 47L10 47M57 47L72 47")),
        part(rectangle(2, 61, 78, 9, 4.5), YELLOW),
        eye(87, 40, 3.8),
    ),
    drawing(
        "rocket",
        part("M38 76C37 88 44 95 50 100C56 95 63 88 62 76Z", YELLOW),
        part("M32 50C18 58 13 72 14 89L38 74ZM68 50C82 58 87 72 86 89L62 74Z", RED),
        part("M50 1C74 20 76 52 65 77L35 77C24 52 26 20 50 1Z", WHITE),
        part("M50 1C58 7 63 15 67 23L33 23C37 15 42 7 50 1Z", RED),
        part(circle(50, 44, 10), BLUE),
        fine(part("M32 67L68 67")),
    ),
    drawing(
        "butterfly",
        part(
            "M48 52C22 46 6 62 13 80C22 98 44 86 48 66ZM52 52C78 46 94 62 87 80C78 98 56 86 52 66Z",
            PINK,
        ),
        part(
            "M48 46C38 18 10 6 3 20C-3 42 16 60 48 56ZM52 46C62 18 90 6 97 20C103 42 84 60 52 56Z",
            PURPLE,
        ),
        patch(circle(21, 34, 8) + circle(79, 34, 8), WHITE),
        fine(patch(circle(29, 72, 5.5) + circle(71, 72, 5.5), PURPLE)),
        part("M48 32C47 22 44 15 38 10M52 32C53 22 56 15 62 10"),
        part(ellipse(50, 55, 6, 26), YELLOW),
    ),
    drawing(
        "mushroom",
        part("M37 52C37 66 32 76 31 86C31 100 69 100 69 86C68 76 63 66 63 52Z", CREAM),
        part("M3 50C4 22 26 5 50 5C74 5 96 22 97 50C97 63 3 63 3 50Z", RED),
        patch(circle(25, 39, 9) + circle(52, 23, 9) + circle(75, 42, 8), WHITE),
        fine(patch(circle(49, 47, 4.5), WHITE)),
        fine(eye(43, 75, 2.8)),
        fine(eye(57, 75, 2.8)),
        fine(part("M45 83C48 86 52 86 55 83")),
    ),
    drawing(
        "snail",
        part("M80 40L75 19M89 40L94 19"),
        eye(75, 17, 4),
        eye(94, 17, 4),
        part(
            "M1 89C10 78 30 72 60 72C70 70 72 60 72 48C72 30 97 30 97 48C97 74 90 89 70 89Z", LIME
        ),
        part(circle(38, 48, 31), TAN),
        part("M38 79C14 72 14 34 38 32C58 32 60 60 42 62C32 62 31 49 40 48"),
        fine(eye(87, 48, 3)),
    ),
)
