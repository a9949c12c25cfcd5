package world

import "math"

// Point is a place on a stage, in the physics' units. Z is up. On a user's map
// the unit is a tile; on any stage, Stage.Tiles says where the tiles are.
type Point struct{ X, Y, Z float64 }

// Distance returns the length of the straight line from p to q.
func (p Point) Distance(q Point) float64 { return p.minus(q).length() }

func (p Point) length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y + p.Z*p.Z) }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k, p.Z * k} }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y + p.Z*q.Z }

func (p Point) toward(q Point, share float64) Point { return p.plus(q.minus(p).times(share)) }

// heading returns the level direction at an angle, given in turns.
func heading(turns float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{X: cos, Y: sin}
}
