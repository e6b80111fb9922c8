// Package action holds what a player asks of a navy as plain data: the org and navy actions, the
// selectors that choose their objects, and the plan text that both are written in. It changes nothing.
package action
