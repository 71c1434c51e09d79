"""House rules: what Dominopress holds every book to, even if its printer asks for less."""

LEAST_TYPE_PT = 7
LARGE_PRINT_PT = 16
PICTURE_DPI = 300
