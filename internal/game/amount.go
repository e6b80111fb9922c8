package game

import (
	"fmt"
	"math"
	"strconv"

	"github.com/quagmt/udecimal"
)

// Amount is an exact decimal in the unit U. The game holds fuel, sizes and
// time as decimals, and a binary float can land on the wrong side of a threshold.
// Compare amounts with their methods: == tells 1.0 from 1.
type Amount[U Unit] struct{ d udecimal.Decimal }

// Unit is what an Amount counts.
type Unit interface {
	plain | litre | hullSpace | second
}

type (
	plain     struct{}
	litre     struct{}
	hullSpace struct{}
	second    struct{}
)

// A conversion, such as Litres(n), changes the unit and keeps the figure.
type (
	// Number has no unit, or one that depends on a component's type.
	Number = Amount[plain]
	// Litres measures fuel.
	Litres = Amount[litre]
	// HS measures size in hull spaces of 50 tons.
	HS = Amount[hullSpace]
	// Seconds is game time. Campaigns outlast time.Duration's 292 years.
	Seconds = Amount[second]
)

// MaxAmount bounds every figure that is read, far above anything in play.
const MaxAmount = 1e18

// N returns a whole number as an Amount.
func N[I ~int | ~int64](n I) Number { return Number{udecimal.MustFromInt64(int64(n), 0)} }

// Percent returns n hundredths.
func Percent(n int64) Number { return Number{udecimal.MustFromInt64(n, 2)} }

// FromFloat reads a float at 15 significant digits, as the game reads a REAL.
func FromFloat(f float64) (Number, error) {
	size := math.Abs(f)
	if !(size < MaxAmount) {
		return Number{}, fmt.Errorf("%v is not a number below %v", f, MaxAmount)
	}
	if size < 1e15 && f == math.Trunc(f) {
		return N(int64(f)), nil
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'e', 14, 64), 64)
	text := strconv.FormatFloat(rounded, 'f', -1, 64)
	if size < 1 {
		text = text[:min(len(text), len("0.")+maxPlaces)]
	}
	d, err := udecimal.Parse(text)
	return Number{d}, err
}

const maxPlaces = 19

// Add returns a + b.
func (a Amount[U]) Add(b Amount[U]) Amount[U] {
	if a.IsZero() { // as every sum is at first
		return b
	}
	return Amount[U]{a.d.Add(b.d)}
}

// Sub returns a - b.
func (a Amount[U]) Sub(b Amount[U]) Amount[U] { return Amount[U]{a.d.Sub(b.d)} }

// Mul returns a x by.
func (a Amount[U]) Mul(by Number) Amount[U] { return Amount[U]{a.d.Mul(by.d)} }

// Times returns a x n.
func (a Amount[U]) Times(n int) Amount[U] {
	if n >= 0 {
		return Amount[U]{a.d.Mul64(uint64(n))}
	}
	return a.Mul(N(n))
}

// Div returns a / by, cut at 19 places, or 0 when by is 0. Divide last.
func (a Amount[U]) Div(by Number) Amount[U] {
	if by.IsZero() {
		return Amount[U]{}
	}
	return Amount[U]{a.d.MustDiv(by.d)}
}

// Trunc drops the fraction, toward zero.
func (a Amount[U]) Trunc() Amount[U] { return Amount[U]{a.d.Trunc(0)} }

// Ceil rounds up to a whole number.
func (a Amount[U]) Ceil() Amount[U] { return Amount[U]{a.d.Ceil()} }

// Round rounds half to even, as the game's runtime does.
func (a Amount[U]) Round(places uint8) Amount[U] { return Amount[U]{a.d.RoundBank(places)} }

// Cmp returns -1, 0 or 1 as a is below, equal to or above b.
func (a Amount[U]) Cmp(b Amount[U]) int { return a.d.Cmp(b.d) }

// Equal reports a = b.
func (a Amount[U]) Equal(b Amount[U]) bool { return a.d.Equal(b.d) }

// Above reports a > b.
func (a Amount[U]) Above(b Amount[U]) bool { return a.d.GreaterThan(b.d) }

// Below reports a < b.
func (a Amount[U]) Below(b Amount[U]) bool { return a.d.LessThan(b.d) }

// AtLeast reports a >= b.
func (a Amount[U]) AtLeast(b Amount[U]) bool { return !a.Below(b) }

// IsZero reports a = 0.
func (a Amount[U]) IsZero() bool { return a.d.IsZero() }

// Positive reports a > 0.
func (a Amount[U]) Positive() bool { return a.d.IsPos() }

// Negative reports a < 0.
func (a Amount[U]) Negative() bool { return a.d.IsNeg() }

// Min returns the lower of a and b.
func (a Amount[U]) Min(b Amount[U]) Amount[U] { return Amount[U]{udecimal.Min(a.d, b.d)} }

// Max returns the higher of a and b.
func (a Amount[U]) Max(b Amount[U]) Amount[U] { return Amount[U]{udecimal.Max(a.d, b.d)} }

// Int truncates toward zero, and saturates rather than wrap.
func (a Amount[U]) Int() int {
	n, err := a.d.Int64()
	if err != nil {
		return a.d.Sign() * math.MaxInt
	}
	return int(n)
}

// Float returns the nearest float, for storing and drawing.
func (a Amount[U]) Float() float64 {
	// A float holds both of these exactly, so their quotient is rounded once, as a parse of the digits is.
	if negative, high, digits, places, ok := a.d.ToHiLo(); ok && high == 0 && digits < 1<<53 && !negative {
		return float64(digits) / math.Pow10(int(places))
	}
	f, _ := strconv.ParseFloat(a.d.String(), 64)
	return f
}

func (a Amount[U]) String() string { return a.d.String() }

// MarshalJSON writes a JSON number with every digit.
func (a Amount[U]) MarshalJSON() ([]byte, error) { return a.d.AppendText(nil) }

// Sum adds up one figure of each item.
func Sum[T any, U Unit](items []T, figure func(T) Amount[U]) Amount[U] {
	var total Amount[U]
	for _, item := range items {
		total = total.Add(figure(item))
	}
	return total
}
