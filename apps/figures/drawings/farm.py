"""A farm."""

from apps.figures.drawings.pieces import (
    BROWN,
    CREAM,
    GRAY,
    GREEN,
    LIME,
    ORANGE,
    PINK,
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
from apps.figures.model import BLACK, WHITE
from apps.figures.outlines import circle, ellipse, rectangle

DRAWINGS = (
    drawing(
        "cow",
        part(
            "M32 24C20 22 17 11 21 2C25 11 32 13 39 15ZM68 24C80 22 83 11 79 2C75 11 68 13 61 15Z",
            YELLOW,
        ),
        part(
            "M27 29C16 23 6 26 1 33C7 44 19 46 28 41ZM73 29C84 23 94 26 99 33C93 44 81 46 72 41Z",
            PINK,
        ),
        part("M50 13C68 13 77 25 77 44L78 70L22 70L23 44C23 25 32 13 50 13Z", WHITE),
        part("M52 13C68 14 77 25 77 44C70 38 62 38 57 31C53 25 56 19 52 13Z", SLATE),
        part(ellipse(50, 77, 34, 20), PINK),
        eye(37, 46),
        eye(63, 46),
        patch(ellipse(38, 74, 3.6, 5) + ellipse(62, 74, 3.6, 5), BLACK),
        fine(part("M42 87C47 90 53 90 58 87")),
    ),
    drawing(
        "tractor",
        part(rectangle(72, 24, 7, 26), GRAY),
        part("M17 14L52 14L58 46L93 49C96 49 97 52 97 55L97 74L14 74Z", GREEN),
        part("M24 21L46 21L50 44L23 44Z", SKY),
        part(rectangle(10, 8, 48, 8, 4), YELLOW),
        part(circle(28, 69, 26), SLATE),
        part(circle(28, 69, 12), YELLOW),
        part(circle(81, 80, 15), SLATE),
        part(circle(81, 80, 6.5), YELLOW),
        fine(part("M64 55L64 63M71 55L71 61")),
    ),
    drawing(
        "carrot",
        part(
            "M66 36C58 24 60 10 68 2C75 10 76 20 73 28C80 24 91 24 98 32C90 41 76 42 66 36Z", GREEN
        ),
        part("M66 35C69 20 80 9 94 7C92 21 81 32 66 35Z", LIME),
        part("M45 30C56 20 80 44 70 56C56 72 26 90 4 97C12 74 28 46 45 30Z", ORANGE),
        part("M36 41L47 52M22 62L31 70M53 69L45 61"),
    ),
    drawing(
        "pig",
        part(
            "M14 42C6 28 6 16 11 6C24 7 34 13 40 21ZM86 42C94 28 94 16 89 6C76 7 66 13 60 21Z", PINK
        ),
        part(ellipse(50, 56, 43, 39), PINK),
        part(ellipse(50, 66, 19, 14), CREAM),
        patch(ellipse(43, 66, 3.2, 5) + ellipse(57, 66, 3.2, 5), BLACK),
        eye(30, 46, 5),
        eye(70, 46, 5),
        fine(part("M41 86C47 89 53 89 59 86")),
    ),
    drawing(
        "hen",
        part("M45 82L43 97M34 97L50 97M61 82L63 97M55 97L71 97"),
        part("M19 17C12 6 22 0 27 7C29 -1 40 1 39 9C47 6 50 17 40 21Z", RED),
        part("M17 25L1 32L17 37Z", YELLOW),
        part("M17 36C9 44 15 53 21 46Z", RED),
        part(
            "M30 14C44 14 47 27 49 38C58 46 68 40 72 20C78 19 82 23 83 28C88 24 95 27 97 34"
            "C100 64 80 85 53 85C24 85 16 64 18 44C12 30 16 14 30 14Z",
            TAN,
        ),
        part("M39 56C50 52 64 54 76 54C72 74 46 78 39 56Z", BROWN),
        eye(29, 28, 4),
    ),
    drawing(
        "barn",
        part("M10 95L10 48L23 22L50 8L77 22L90 48L90 95Z", RED),
        part("M1 52L19 17L50 2L81 17L99 52L90 55L75 25L50 13L25 25L10 55Z", SLATE),
        part(rectangle(29, 57, 42, 38), WHITE),
        part("M29 57L71 95M71 57L29 95"),
        part(circle(50, 36, 9), YELLOW),
    ),
    drawing(
        "sheep",
        part(rectangle(36, 70, 9, 25, 3) + rectangle(71, 70, 9, 25, 3), SLATE),
        part(
            "M28 30C26 14 44 10 51 19C58 8 75 11 78 23C92 20 100 35 92 45C103 55 96 72 83 70"
            "C81 84 62 85 57 76C48 86 31 81 31 70C16 68 14 42 28 30Z",
            WHITE,
        ),
        part(
            "M13 33C7 31 2 36 1 44C7 47 13 43 16 39ZM34 33C41 31 47 36 48 44C41 47 35 43 32 39Z",
            GRAY,
        ),
        part(
            "M24 26C36 26 39 38 37 50C35 62 30 67 24 67C18 67 13 62 11 50C9 38 12 26 24 26Z", GRAY
        ),
        part(
            "M12 31C7 23 16 17 20 21C22 14 32 16 32 22C40 22 41 33 33 34C28 38 18 37 12 31Z", WHITE
        ),
        eye(18, 46, 3.2),
        eye(30, 46, 3.2),
        patch("M20 56L28 56L24 61Z", BLACK),
        fine(part("M58 36C64 31 71 37 67 43M54 57C59 64 68 61 67 55")),
    ),
)
