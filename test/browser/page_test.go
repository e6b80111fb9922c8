//go:build browser

package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

func TestOpensOnTheRaceInMostTrouble(t *testing.T) {
	b := open(t, demoPage(t), "", wide)
	assert.Equal(t, []string{"The Procyon War 29 December 2161 00:00"}, b.texts("h1"))
	assert.Equal(t, []string{"Keth Standard NPR"}, b.texts(".race h2"))
	assert.Empty(t, b.texts(".forecast"))

	b.do(chromedp.Click(chromedp.CSS(`.races a[href="#race-1"]`)))
	b.awaitShown("race-1")
	assert.Equal(t, []string{"Commonwealth Player"}, b.texts(".race h2"))
}

func TestSearchLeadsToAFleetsRouteAndStory(t *testing.T) {
	b := open(t, demoPage(t), "", wide)
	b.do(chromedp.SendKeys(shown(".finder input"), "broken sh"))
	assert.Equal(t, []string{"Broken Shieldfleet"}, b.texts(".matches a"))
	b.do(chromedp.Click(shown(".matches a")))

	card := b.card("fleet-124")
	assert.Contains(t, card, "Anvil → Cinder")
	assert.Contains(t, card, "Refuel and Resupply from Colony: Ashfall (5) in Cinder, 1 jump away.")
	assert.Contains(t, card, "CA Unbowed")
	assert.Equal(t, []string{"Anvil"}, b.texts(".chosen .label > text:first-child"))
	assert.Equal(t, []string{b.line("8", "9")}, b.paths(".route"))

	b.do(chromedp.Click(shown("#fleet-124 .shut")))
	b.await(`!document.getElementById("fleet-124").checkVisibility()`)
	assert.Empty(t, b.paths(".route"))
}

func TestAFindingShowsWhereTheSearchWasBlocked(t *testing.T) {
	b := open(t, demoPage(t), "", wide)
	b.do(chromedp.Click(chromedp.CSS(".overview .findings a")))
	assert.Contains(t, b.card("fleet-118"), "From Gloam it may not enter Anvil")
	assert.Equal(t, []string{b.line("11", "8")}, b.paths(".barred"))
	assert.Empty(t, b.paths(".route"))
}

func TestAFleetsLinkOpensItsRaceWithTheMapInView(t *testing.T) {
	b := open(t, demoPage(t), "fleet-202", phone)
	assert.Contains(t, b.card("fleet-202"), "Reef → Lantern → Oruun")
	assert.Len(t, b.paths(".route"), 2)
	assert.True(
		t,
		eval[bool](
			b,
			`(({top, bottom}) => top >= 0 && bottom <= innerHeight)(document.querySelector("#race-3 .map").getBoundingClientRect())`,
		),
	)
}

func TestTheKeyboardAloneWillDo(t *testing.T) {
	b := open(t, demoPage(t), "map-2", wide)
	b.do(chromedp.KeyEvent(kb.Tab + "claw" + kb.ArrowDown + kb.Enter))
	assert.Contains(t, b.card("fleet-123"), "Waits behind Far Watch (118)")
	assert.Equal(t, "fleet-123", eval[string](b, "document.activeElement.id"))

	b.do(chromedp.Focus(shown(".map")), chromedp.KeyEvent("0"))
	fitted := b.view()
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	assert.Greater(t, b.view().X, fitted.X)
	b.do(chromedp.KeyEvent("+"))
	assert.Greater(t, b.view().Scale, fitted.Scale)
	b.do(chromedp.KeyEvent("0"))
	assert.Equal(t, fitted, b.view())
}

func TestTheMouseMovesTheMapAndChoosesASystem(t *testing.T) {
	b := open(t, demoPage(t), "map-2", wide)
	fitted := b.view()
	b.do(chromedp.MouseEvent("mousePressed", 100, 200, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseMoved", 130, 200, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", 130, 200, chromedp.ButtonLeft))
	assert.InDelta(t, fitted.X+30, b.view().X, 0.01)
	b.do(chromedp.Click(shown(`[data-key="-"]`)))
	assert.Less(t, b.view().Scale, fitted.Scale)

	b.do(chromedp.Click(shown(`.place[data-id="9"] .settled`)))
	assert.Contains(t, b.card("system-2-9"), "3,200,000 litres of fuel")
}

func TestFleetsSortAndFilter(t *testing.T) {
	b := open(t, demoPage(t), "fleets-2", wide)
	names := func() []string { return b.texts(".fleets td:first-child") }
	assert.Len(t, names(), 16)

	b.do(chromedp.Click(shown(".fleets th:nth-child(4)")))
	assert.Equal(t, []string{"Far Watch", "Third Claw"}, names()[:2], "the emptiest first")
	b.do(chromedp.SendKeys(shown(".fleets input"), "CLAW"), chromedp.Click(shown(".fleets th")))
	assert.Equal(t, []string{"First Claw", "Second Claw", "Third Claw"}, names())
	b.do(chromedp.Click(shown(".fleets th")))
	assert.Equal(t, []string{"Third Claw", "Second Claw", "First Claw"}, names())
	b.do(chromedp.Focus(shown(".fleets select")), chromedp.KeyEvent(kb.End))
	assert.Equal(t, []string{"Third Claw"}, names(), "the stuck ones")
}

func TestTheTreeOpensDownToItsGapsAndFolds(t *testing.T) {
	b := open(t, demoPage(t), "navy-1", wide)
	assert.Equal(t, []string{"△ stale-subfleet-link", "△ speed-one"}, b.texts(".tree .gap"))
	b.do(chromedp.Click(shown(`[data-fold="shut"]`)))
	assert.Equal(t, []string{"Admiralty", "Blue Star Line"}, b.texts(".tree .branch > :first-child > :first-child"))
	b.do(chromedp.Click(shown(`[data-fold="open"]`)))
	assert.Len(t, b.texts(".tree .ship"), 18)
}

func TestTheForecastDrawsTwoLinesThatDifferInMoreThanColour(t *testing.T) {
	b := open(t, demoPage(t, "--forecast", "180d"), "forecast-2", wide)
	assert.Equal(t, "Fleets in need", b.texts("figcaption b")[0])
	assert.Contains(t, b.texts("figcaption b"), "Ashfall")
	assert.NotEqual(t, b.paths("figure .as-game")[0], b.paths("figure .fixed")[0])
	assert.NotEqual(t, b.style("figure .as-game", "strokeDasharray"), b.style("figure .fixed", "strokeDasharray"))
}

func TestLightAndDark(t *testing.T) {
	b := open(t, demoPage(t), "", wide)
	light := b.style(".card", "backgroundColor")
	b.do(chromedp.Click(chromedp.CSS("#theme")))
	dark := b.style(".card", "backgroundColor")
	assert.NotEqual(t, light, dark)
	b.do(chromedp.Reload())
	assert.Equal(t, dark, b.style(".card", "backgroundColor"))
	b.do(chromedp.Click(chromedp.CSS("#theme"))) // the other tests share the browser
}

func TestNothingSpillsOrOverlaps(t *testing.T) {
	page := demoPage(t, "--forecast", "30d")
	for _, size := range []screen{wide, phone} {
		b := open(t, page, "fleet-124", size)
		assert.LessOrEqual(t, eval[int64](b, "document.documentElement.scrollWidth"), size.width)
		b.do(chromedp.Click(shown(`[data-key="0"]`)))
		assert.Contains(t, b.texts(".label text"), "Anvil")
		assert.Empty(t, eval[[]string](b, `{
			const labels = [...document.querySelectorAll("#race-2 .label:not(.crowded)")];
			const depth = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
			labels.filter((a) => labels.some((b) => a !== b && depth(a.getBoundingClientRect(), b.getBoundingClientRect()) > 6)).map((a) => a.textContent);
		}`), "labels that overlap by more than their outlines")
	}
}

func TestAHostileNameStaysText(t *testing.T) {
	const name = "</script><img src=x onerror=alert(1)>"
	dir := t.TempDir()
	run(t, dir, "demo", "--out", "game.db")
	run(t, dir, "org", "rename", "--save", "game.db", "fleet:118", name)
	run(t, dir, "org", "rename", "--save", "game.db", "fleet:123", "</noscript><img src=x onerror=alert(2)>")
	b := open(t, report(t, dir, "--forecast", "30d"), "", wide)

	b.do(chromedp.SendKeys(shown(".finder input"), "alert(1"))
	assert.Equal(t, []string{name + "fleet"}, b.texts(".matches a"))
	b.do(chromedp.KeyEvent(kb.Enter))
	assert.True(t, strings.HasPrefix(b.card("fleet-118"), "Close"+name))
	for _, place := range []string{".fleets", ".tree", ".forecast"} {
		assert.Contains(t, b.texts(place+" a"), name, place)
	}
	assert.Equal(
		t,
		[]string{"SCRIPT"},
		eval[[]string](b, `[...document.querySelectorAll("img, script")].map((e) => e.tagName)`),
	)
}

// view is how the map is panned and zoomed.
type view struct{ X, Scale float64 }

func (b tab) view() view {
	return eval[view](
		b,
		fmt.Sprintf(`(({e, a}) => ({X: e, Scale: a}))(document.querySelector(%q).getCTM())`, shown(".world")),
	)
}

// paths reads the outlines of what is drawn.
func (b tab) paths(selector string) []string {
	return eval[[]string](
		b,
		fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.getAttribute("d"))`, shown(selector)),
	)
}

// line is the outline of a straight line between two systems, by their IDs.
func (b tab) line(from, to string) string {
	at := func(id string) string {
		return eval[string](
			b,
			fmt.Sprintf(
				`document.querySelector(%q).getAttribute("transform").slice("translate(".length, -1)`,
				shown(`.place[data-id="`+id+`"]`),
			),
		)
	}
	return "M" + at(from) + "L" + at(to)
}

func (b tab) style(selector, property string) string {
	return eval[string](b, fmt.Sprintf(`getComputedStyle(document.querySelector(%q))[%q]`, shown(selector), property))
}

func TestFindAndFilterTakeAnIDAndAStraightApostrophe(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "demo", "--out", "game.db")
	run(t, dir, "org", "rename", "--save", "game.db", "fleet:123", "Warlord’s Picket")
	page := report(t, dir)
	for _, typed := range []string{"123", "Warlord's"} {
		b := open(t, page, "", wide)
		b.do(chromedp.SendKeys(shown(".finder input"), typed))
		assert.Equal(t, "Warlord’s Picketfleet", b.text(".matches a:first-child"))
		b.do(chromedp.SendKeys(shown(".fleets input"), typed))
		assert.Equal(t, []string{"Warlord’s Picket"}, b.texts(".fleets td:first-child"))
	}
}

func TestBackClosesTheCard(t *testing.T) {
	b := open(t, demoPage(t), "", wide)
	b.do(chromedp.Click(shown(`.fleets a[href="#fleet-124"]`)))
	b.awaitShown("fleet-124")
	eval[bool](b, "history.back(), true")
	b.await(`!document.getElementById("fleet-124").checkVisibility()`)
	assert.Len(t, b.texts(".summary"), 1)
}

func TestNoTableIsCutOffOnAPhoneOrOnPaper(t *testing.T) {
	page := demoPage(t, "--forecast", "30d")
	for _, anchor := range []string{"fleet-124", "race-1"} {
		b := open(t, page, anchor, phone)
		b.assertNothingIsCutOff(anchor)
		b.assertAccessible(anchor)
		b.do(chromedp.EmulateViewport(paper.width, paper.height))
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		b.assertNothingIsCutOff(anchor + " on paper")
		assert.False(
			t,
			eval[bool](b, `[...document.querySelectorAll(".scroll")].some((e) => e.scrollHeight > e.clientHeight + 1)`),
		)
	}
}
