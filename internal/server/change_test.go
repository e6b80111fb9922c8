package server_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/server"
)

func TestEachChangeWritesAndIsRestored(t *testing.T) {
	for change, query := range map[string]string{"repair": "", "unstick": "", "recover": "fleet=3", "plan": ""} {
		t.Run(change, func(t *testing.T) {
			a := startOnDemo(t)
			a.post("/plan/add", "verb=class&node=fleet:1")
			before := a.saveBytes()
			assert.Contains(t, a.previewAndApply(change, query), ": done")
			assert.NotEqual(t, before, a.saveBytes())
			assert.Contains(t, a.previewAndApply("restore", "backup=1"), "Restored backup 1")
			assert.Equal(t, before, a.saveBytes())
		})
	}
}

func TestAWriteNeedsItsOwnPreview(t *testing.T) {
	for name, meanwhile := range map[string]func(app){
		"the game saves":    func(a app) { a.changeOutside("rename fleet:2 Outrider") },
		"the plan is added": func(a app) { a.post("/plan/add", "verb=rename&node=fleet:2&name=Outrider") },
	} {
		a := startOnDemo(t)
		a.post("/plan/add", "verb=class&node=fleet:1")
		fields := fieldsOf(a.get("/preview/plan"))
		meanwhile(a)
		before := a.saveBytes()
		assert.Contains(t, a.post("/apply/plan", fields), "changed since the preview", name)
		assert.Contains(t, a.post("/apply/plan", ""), "Nothing was written", name)
		assert.Equal(t, before, a.saveBytes(), name)
		assert.Contains(t, a.get("/navy"), "not yet written", name)
	}
}

func TestReadOnlyWritesNothingAndSaysWhy(t *testing.T) {
	a := start(t, server.Options{Save: demoSave(t, filepath.Join(t.TempDir(), "game.db")), ReadOnly: true})
	before, preview := a.saveBytes(), a.get("/preview/repair")
	assert.Contains(t, preview, `id="write" disabled`)
	assert.Contains(t, preview, "--read-only")
	assert.Contains(t, a.post("/apply/repair", fieldsOf(preview)), "Nothing was written")
	assert.Equal(t, before, a.saveBytes())
}

func TestGesturesBecomePlanLines(t *testing.T) {
	a := startOnDemo(t)
	tanker, cruiser := a.node("Wellspring"), a.node("Steadfast")
	ids := tanker[len("ship:"):] + "," + cruiser[len("ship:"):]
	both := "&node=" + tanker + "&node=" + cruiser + "&fleet=fleet:1"
	for fields, line := range map[string]string{
		"verb=move&target=fleet:1" + both:                 "navy put ships --where id=" + ids + " --into fleet:1",
		"verb=subfleet&name=Train" + both:                 "navy put ships --where id=" + ids + " --into subfleet:Train --in fleet:1",
		"verb=detach" + both:                              "detach fleet:1 --ships " + ids,
		"verb=detach&node=" + tanker:                      "detach " + tanker,
		"verb=rename&name=Spring&node=" + tanker:          "rename " + tanker + " Spring",
		"verb=hull&node=fleet:1":                          "navy group fleets --where id=1 --by hull",
		"verb=move&node=fleet:2&target=command:1":         "navy put fleets --where id=2 --into command:1",
		"verb=move&node=subfleet:2&target=fleet:1":        "move subfleet:2 fleet:1",
		"verb=rename&name=F{n}&node=fleet:1&node=fleet:2": `navy rename fleets --where id=1,2 --to "F{n}"`,
	} {
		a.post("/plan/add", fields)
		assert.Equal(t, line+"\n", a.get("/plan.txt"))
		assert.NotContains(t, a.post("/plan/take-back", "from=1&steps=1"), "not yet written")
	}
}

func TestARefusedDropSaysWhyAndAddsNoStep(t *testing.T) {
	a := startOnDemo(t)
	page := a.post("/plan/add", "verb=move&target=fleet:1&node="+a.node("Gale"))
	assert.Contains(t, page, "km from Home Fleet")
	assert.NotContains(t, page, "not yet written")
}

func TestATypedNameIsNeverTakenForAnID(t *testing.T) {
	a := startOnDemo(t)
	for _, verb := range []string{"subfleet", "squadron"} {
		page := a.post("/plan/add", "verb="+verb+"&name=1&fleet=fleet:1&node="+a.node("Wellspring"))
		assert.Contains(t, page, "would be taken for an ID", verb)
		assert.NotContains(t, page, "not yet written", verb)
	}
}

func TestAStepThatMeetsABugOfTheGameWarnsBeforeTheWrite(t *testing.T) {
	a := startOnDemo(t)
	const warning = "this leaves a gap, as it does in the game"
	assert.Contains(t, a.post("/plan/add", "verb=detach&node="+a.node("CV-01 Meridian")), warning)
	assert.Contains(t, a.get("/preview/plan"), warning)
}

func TestAPlanFollowsWhatItMadeWhenTheGameUsesTheID(t *testing.T) {
	a := startOnDemo(t)
	a.post("/plan/add", "verb=detach&node="+a.node("Steadfast"))
	a.post("/plan/add", "verb=detach&node="+a.node("Wellspring"))
	planned := a.node("Steadfast")
	a.post("/plan/add", "verb=rename&name=Vanguard&node="+planned)

	a.changeOutside("create-fleet command:1 --name Reserve")
	assert.Equal(t, planned, a.node("Reserve"))
	assert.Contains(t, a.previewAndApply("plan", ""), ": done")
	assert.Equal(t, planned, a.node("Reserve"))
	assert.NotEqual(t, planned, a.node("Vanguard"))
	assert.Regexp(
		t,
		`Vanguard[^/]*</span><small>1 ship[^<]*</small></div><ul[^>]*><li[^>]*><div[^>]*><span[^>]*>[^<]*Steadfast`,
		a.get("/navy"),
	)
}

func TestAStepThatNoLongerFitsBlocksThePlan(t *testing.T) {
	a := startOnDemo(t)
	a.post("/plan/add", "verb=rename&name=Screen&node=subfleet:2")
	a.changeOutside("delete subfleet:2")
	page := a.get("/navy")
	assert.Contains(t, page, "This no longer fits the save")
	assert.Contains(t, page, `id="review" disabled`)
	assert.Contains(t, a.post("/plan/add", "verb=class&node=fleet:1"), "First take back")
}
