"""Christmas."""

from apps.figures.drawings.pieces import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    RED,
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
from apps.figures.outlines import circle, ellipse, rectangle, star

DRAWINGS = (
    drawing(
        "snowman",
        part("M27 64L6 50M13 55L12 45M73 64L94 50M87 55L88 45"),
        part(circle(50, 74, 25), WHITE),
        part(circle(50, 37, 18), WHITE),
        part("M33 49C44 55 56 55 67 49L69 57L66 58L69 74L60 75L58 61C49 62 40 61 31 57Z", RED),
        part("M37 2L63 2L63 17L71 17L71 24L29 24L29 17L37 17Z", SLATE),
        eye(43, 33, 2.8),
        eye(57, 33, 2.8),
        part("M48 37L64 42L48 44Z", ORANGE),
        eye(49, 72, 3),
        eye(49, 85, 3),
    ),
    drawing(
        "gift",
        part(
            "M50 29C36 30 20 26 22 13C25 -1 44 6 50 29ZM50 29C64 30 80 26 78 13C75 -1 56 6 50 29Z",
            YELLOW,
        ),
        part(rectangle(12, 44, 76, 52), BLUE),
        part(rectangle(5, 28, 90, 18, 2), BLUE),
        part(rectangle(41, 28, 18, 68), YELLOW),
        fine(part("M41 46L59 46")),
    ),
    drawing(
        "star",
        part(star(50, 55, 5, 52, 23), YELLOW),
        eye(42, 51, 3.4),
        eye(58, 51, 3.4),
        part("M42 61C46 67 54 67 58 61"),
    ),
    drawing(
        "stocking",
        part("M42 22L84 22L84 62C86 76 80 84 68 89L40 97C14 102 6 76 26 67L42 58Z", RED),
        part("M84 60C86 76 80 84 68 89C60 78 68 62 84 60Z", WHITE),
        part("M40 97C14 102 6 76 26 67C36 72 42 86 40 97Z", WHITE),
        part(rectangle(35, 3, 56, 22, 7), WHITE),
        fine(patch(star(62, 44, 5, 11, 5), YELLOW)),
    ),
    drawing(
        "holly",
        part(
            "M46 38C40 42 31 42 25 38C23 48 16 54 7 55C12 64 9 76 2 86C14 82 25 84 32 90"
            "C34 81 40 76 48 74C44 66 46 56 52 50Z",
            GREEN,
        ),
        part(
            "M54 38C60 42 69 42 75 38C77 48 84 54 93 55C88 64 91 76 98 86C86 82 75 84 68 90"
            "C66 81 60 76 52 74C56 66 54 56 48 50Z",
            GREEN,
        ),
        fine(part("M46 46L14 76M54 46L86 76")),
        part(circle(50, 19, 13), RED),
        part(circle(37, 37, 13), RED),
        part(circle(63, 37, 13), RED),
        *(fine(patch(circle(x, y, 2.8), WHITE)) for x, y in ((46, 15), (33, 33), (59, 33))),
    ),
    drawing(
        "reindeer",
        part(
            "M38 36C26 28 20 18 21 2M27 26L8 20M22 15L33 6M14 22L8 10M62 36C74 28 80 18 79 2"
            "M73 26L92 20M78 15L67 6M86 22L92 10"
        ),
        part(
            "M30 43C20 36 10 38 4 44C10 55 22 57 30 54ZM70 43C80 36 90 38 96 44C90 55 78 57 70 54Z",
            TAN,
        ),
        part(
            "M50 30C68 30 75 42 74 58C73 80 66 98 50 98C34 98 27 80 26 58C25 42 32 30 50 30Z", BROWN
        ),
        part(ellipse(50, 82, 20, 16), CREAM),
        part(circle(50, 76, 9), RED),
        eye(39, 54, 4.2),
        eye(61, 54, 4.2),
        fine(part("M43 90C47 93 53 93 57 90")),
    ),
    drawing(
        "bell",
        part(circle(50, 87, 11), BROWN),
        part(
            "M50 14C72 14 76 34 77 52C78 66 85 72 92 77L8 77C15 72 22 66 23 52C24 34 28 14 50 14Z",
            ORANGE,
        ),
        part(rectangle(4, 75, 92, 11, 5.5), YELLOW),
        part(
            "M50 14C42 2 26 0 25 12C25 24 42 24 50 14ZM50 14C58 2 74 0 75 12C75 24 58 24 50 14Z",
            RED,
        ),
        part(circle(50, 14, 6), RED),
        fine(part("M35 36C33 44 34 54 31 63")),
    ),
)
