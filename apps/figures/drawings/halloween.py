"""Halloween, with nothing to frighten a small child."""

from apps.figures.drawings.pieces import (
    GREEN,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    YELLOW,
    drawing,
    eye,
    fine,
    part,
    patch,
)
from apps.figures.model import BLACK, WHITE
from apps.figures.outlines import circle, ellipse, rectangle, star

DRAWINGS = (
    drawing(
        "pumpkin",
        part("M44 26C45 16 44 10 48 4L60 8C56 13 56 18 57 26Z", GREEN),
        part(
            "M50 25C70 12 98 26 98 58C98 86 74 100 50 93C26 100 2 86 2 58C2 26 30 12 50 25Z", ORANGE
        ),
        fine(part("M35 23C30 27 27 31 25 36M65 23C70 27 73 31 75 36")),
        patch("M22 55L33 38L43 55ZM57 55L67 38L78 55Z", BLACK),
        patch("M22 65L39 69L41 75L48 75L49 70L78 65C70 89 30 89 22 65Z", BLACK),
    ),
    drawing(
        "ghost",
        part(
            "M50 3C70 3 79 18 79 40C85 39 90 35 95 35C101 44 90 56 81 60L85 95"
            "C77 97 73 92 68 86C62 99 55 99 50 87C45 99 38 99 32 86C27 92 23 97 15 95L19 60"
            "C10 56 -1 44 5 35C10 35 15 39 21 40C21 18 30 3 50 3Z",
            WHITE,
        ),
        patch(ellipse(39, 33, 5, 7) + ellipse(61, 33, 5, 7), BLACK),
        part("M41 49C44 60 56 60 59 49Z", PINK),
    ),
    drawing(
        "bat",
        part(
            "M40 46C30 42 24 32 22 22C6 32 0 52 3 72C9 62 17 62 22 70C27 62 35 63 40 70ZM60 46"
            "C70 42 76 32 78 22C94 32 100 52 97 72C91 62 83 62 78 70C73 62 65 63 60 70Z",
            PURPLE,
        ),
        part(
            "M35 17L44 28L56 28L65 17C70 36 69 46 64 54C68 70 58 83 50 83C42 83 32 70 36 54"
            "C31 46 30 36 35 17Z",
            SLATE,
        ),
        part(circle(43, 41, 6) + circle(57, 41, 6), WHITE),
        eye(43.5, 41, 2.8),
        eye(56.5, 41, 2.8),
        fine(part("M44 53C47 57 53 57 56 53")),
    ),
    drawing(
        "hat",
        part(ellipse(50, 81, 48, 14), PURPLE),
        part(
            "M25 78C32 54 38 24 54 6C66 2 78 10 86 24C78 20 70 20 65 23C66 42 70 60 75 78"
            "C60 86 40 86 25 78Z",
            PURPLE,
        ),
        part("M29 63C42 70 58 70 71 63L75 78C60 86 40 86 25 78Z", LIME),
        part(rectangle(42, 67, 16, 18, 2), YELLOW),
        fine(patch(star(52, 42, 5, 9, 4), YELLOW)),
    ),
    drawing(
        "moon",
        part("M58 3C22 2 4 30 6 54C9 88 52 112 88 78C50 84 26 40 58 3Z", YELLOW),
        eye(26, 48, 4),
        part("M24 65C29 72 36 74 42 72"),
        fine(part(star(76, 36, 5, 15, 6.5), WHITE)),
    ),
    drawing(
        "spider",
        part("M50 1L50 34"),
        part(
            "M32 46L16 30L4 42M28 56L10 50L2 64M28 66L11 70L7 86M34 76L22 84L23 98M68 46L84 30"
            "L96 42M72 56L90 50L98 64M72 66L89 70L93 86M66 76L78 84L77 98"
        ),
        part(circle(50, 59, 26), SLATE),
        part(circle(40, 54, 8.5) + circle(60, 54, 8.5), WHITE),
        eye(41, 55, 4),
        eye(59, 55, 4),
        part("M41 69C44 78 56 78 59 69Z", WHITE),
    ),
    drawing(
        "candy",
        part(
            "M32 62L2 68C8 74 9 80 12 85C18 88 24 90 30 97L40 68ZM68 38L98 32C92 26 91 20 88 15"
            "C82 12 76 10 70 3L60 32Z",
            PINK,
        ),
        part(circle(50, 50, 26), WHITE),
        part(
            "M50 50C42 42 41 33 46 24C54 23 62 26 67 30C58 32 51 40 50 50ZM50 50"
            "C61 47 70 51 74 59C71 67 65 72 58 75C61 66 58 56 50 50ZM50 50C47 61 39 67 30 67"
            "C25 60 23 52 25 45C31 52 41 54 50 50Z",
            RED,
        ),
    ),
)
