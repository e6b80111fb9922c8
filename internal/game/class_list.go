package game

// ClassesOf lists a race's ship classes, in saved order.
func (x *shared) ClassesOf(race RaceID) []*Class {
	var classes []*Class
	for _, row := range x.saved.Classes {
		if class := x.classes[row.ID]; class != nil && class.Race == race {
			classes = append(classes, class)
		}
	}
	return classes
}
