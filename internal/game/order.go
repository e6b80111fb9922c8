package game

// The move actions that the planner queues.
const (
	StandardTransit     ActionID = 1
	MoveToLocation      ActionID = 2
	JoinFleet           ActionID = 3
	RefuelFromColony    ActionID = 7
	LoadOrdnance        ActionID = 33
	LandOnAssigned      ActionID = 38
	TransferFuel        ActionID = 67
	IntraSystemJump     ActionID = 124
	RefuelAndResupply   ActionID = 206
	RefuelFromStationed ActionID = 210
)

// Follow keeps a fleet near a contact or another fleet. It never ends.
const Follow ActionID = 39

// DestinationType says what an order's Destination identifies.
type DestinationType int

// Destination types.
const (
	ToJumpPoint DestinationType = 1
	ToBody      DestinationType = 2
	ToWaypoint  DestinationType = 5
	ToContact   DestinationType = 6
	ToFleet     DestinationType = 10
	ToLagrange  DestinationType = 12
	ToFixedBody DestinationType = 15
)

// ItemType says what an order's Item identifies.
type ItemType int

// Item types.
const (
	MothershipItem ItemType = 12
	LagrangeItem   ItemType = 13
	SubFleetItem   ItemType = 23
	SquadronItem   ItemType = 25
)

// Order is a row of FCT_MoveOrders.
type Order struct {
	ID       OrderID
	Race     RaceID
	Fleet    FleetID
	Sequence int // MoveOrder
	Action   ActionID
	// System is where the order is carried out (StartSystemID).
	System SystemID

	DestinationType DestinationType
	Destination     int64
	Colony          ColonyID
	ItemType        ItemType
	Item            int64
	NewSystem       SystemID
	NewJumpPoint    JumpPointID
	Description     string

	// MinDistance is how far from its target a Follow order keeps the fleet.
	MinDistance    Km
	MaxItems       Number
	Delay          int
	DelayRemaining int
	Arrived        bool
}

// TargetFleet returns the fleet that the order is aimed at, or 0.
func (o Order) TargetFleet() FleetID {
	if o.DestinationType != ToFleet {
		return 0
	}
	return FleetID(o.Destination)
}

// TargetContact returns the contact that the order is aimed at, or 0.
func (o Order) TargetContact() ContactID {
	if o.DestinationType != ToContact {
		return 0
	}
	return ContactID(o.Destination)
}

// EndSystem is where the fleet is once the order is done.
func (o Order) EndSystem() SystemID {
	if o.NewSystem != 0 {
		return o.NewSystem
	}
	return o.System
}

// AppendOrder gives the order its ID, owner and place, and queues it last.
func (w *World) AppendOrder(f *Fleet, o Order) {
	w.last.Order++
	o.ID, o.Race, o.Fleet, o.Sequence = w.last.Order, f.Race, f.ID, 1
	if len(f.Orders) > 0 {
		o.Sequence = f.Orders[len(f.Orders)-1].Sequence + 1
	}
	f.Orders = append(f.Orders, o)
	w.by.noteOrder(f, o)
}

// ClearOrders drops the move orders, the redeploy flag and its target.
// Standing and conditional orders stay.
func (f *Fleet) ClearOrders() {
	f.Orders, f.skipped = nil, nil
	f.Redeploying, f.RedeployTarget = false, 0
}
