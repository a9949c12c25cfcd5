package class

import (
	"context"

	"github.com/isotick/isotick/tui/internal/budget"
)

// Seat is a terminal's place on a server. It travels in the context of tui.Run, so
// that it is no part of the public API. The zero value is a demo on its own.
type Seat struct {
	// Class is nil unless there is a presenter.
	Class *Class
	// Budget is set for a visitor, and nil for the presenter.
	Budget *budget.Budget
	// A visitor's loop calls OnKey as it handles each key, and OnFollow as they
	// start or stop following.
	OnKey    func()
	OnFollow func(following bool)
}

// IsVisitor reports whether the terminal came by SSH.
func (s Seat) IsVisitor() bool { return s.Budget != nil }

// IsPresenter reports whether the terminal leads a class.
func (s Seat) IsPresenter() bool { return s.Class != nil && !s.IsVisitor() }

type seatKey struct{}

// WithSeat returns a context that carries seat.
func WithSeat(ctx context.Context, seat Seat) context.Context {
	return context.WithValue(ctx, seatKey{}, seat)
}

// SeatOf returns the seat that ctx carries, if any.
func SeatOf(ctx context.Context) Seat {
	seat, _ := ctx.Value(seatKey{}).(Seat)
	return seat
}
