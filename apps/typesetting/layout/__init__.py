"""What pages are made of: boxes, measured text and marks. Lengths are points, and y runs down."""
