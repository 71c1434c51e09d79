from io import BytesIO

from PIL import Image, ImageDraw


def picture_files(count):
    """Pictures that nobody could confuse, even in gray."""
    files = []
    for number in range(count):
        image = Image.new("RGB", (600, 600), "white")
        draw = ImageDraw.Draw(image)
        draw.text((300, 300), "OXTEWHLS"[number], fill="navy", anchor="mm", font_size=640)
        out = BytesIO()
        image.save(out, "PNG")
        files.append((f"mark {'abcdefgh'[number]}.png", out.getvalue()))
    return files
