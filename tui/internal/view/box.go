package view

// box is a rectangle of cells.
type box struct{ x, y, width, height int }

func (b box) right() int  { return b.x + b.width }
func (b box) bottom() int { return b.y + b.height }

func (b box) holds(x, y int) bool { return x >= b.x && x < b.right() && y >= b.y && y < b.bottom() }

// inset returns b less a margin on each side.
func (b box) inset(columns, rows int) box {
	return box{b.x + columns, b.y + rows, b.width - 2*columns, b.height - 2*rows}
}

// cutTop takes rows off b, and returns them. So does cutBottom, and cutRight columns.
func (b *box) cutTop(rows int) box {
	b.y += rows
	b.height -= rows
	return box{b.x, b.y - rows, b.width, rows}
}

func (b *box) cutBottom(rows int) box {
	b.height -= rows
	return box{b.x, b.bottom(), b.width, rows}
}

func (b *box) cutRight(columns int) box {
	b.width -= columns
	return box{b.right(), b.y, columns, b.height}
}
