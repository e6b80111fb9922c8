package action

// This file catches the slips of a plan that was typed by hand, or pasted from a forum or a word processor.

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/lookup"
)

// checkText refuses what a word processor or an old code page has done to the line.
func (l line) checkText() error {
	hasStraightQuote := slices.ContainsFunc(l.words, func(w word) bool { return strings.ContainsAny(w.typed, `"'`) })
	for _, w := range l.words {
		if !isText(w.text) {
			return errors.New("this is not UTF-8 text: save the plan with the encoding UTF-8")
		}
		name := w.text[strings.IndexAny(w.text, ":=")+1:]
		if !hasStraightQuote && (strings.HasPrefix(w.text, "“") || strings.HasPrefix(name, "“")) {
			return errors.New(`curly quotes do not quote: type straight ones (")`)
		}
	}
	return nil
}

// noBreakSpace is what a web page indents with. Inside a line it is text, since a name can hold one.
const noBreakSpace = "\u00a0"

// blameNoBreakSpace names a cause that cannot be seen in an editor.
func (l line) blameNoBreakSpace(err error) error {
	if !slices.ContainsFunc(l.words, func(w word) bool { return strings.Contains(w.text, noBreakSpace) }) {
		return err
	}
	return fmt.Errorf("the line has no-break spaces, as from a web page, so type its spaces again: %w", err)
}

var (
	// numberComment starts as the game numbers a name, as in "Escort #2".
	numberComment = regexp.MustCompile(`^#\d\S*`)
	// closedWord cannot be the first part of a name. It ends in a quote, or is a flag alone, a number or IDs.
	closedWord = regexp.MustCompile(`["']$|^--[^=]*(=true|=false)?$|^([\w-]+!?[:=])*[\d,.-]+$`)
	// moreCommand is what can follow the last part of a name: nothing, a flag or a true comment.
	moreCommand = regexp.MustCompile(`^\s*($|--|#)`)
)

// checkComment refuses a comment that may be the end of a name, since either reading could be wrong.
func (l line) checkComment(a Action) error {
	number, last := numberComment.FindString(l.comment), l.words[len(l.words)-1]
	if number == "" {
		return nil
	}
	endsInNewName := last.typed == a.NewName || (a.Name != nil && last.typed == *a.Name)
	endsInFixedWord := last.text == a.Order || lookup.Fold(last.text) == string(a.By)
	endsInOldName := !endsInFixedWord && !closedWord.MatchString(last.typed)
	isProse := !moreCommand.MatchString(l.comment[len(number):])
	if !endsInNewName && (!endsInOldName || isProse) {
		return nil
	}
	return fmt.Errorf("is %s part of the name? If so, write %s. If it is a comment, put a space after the #",
		number, quoteWord(last.text+" "+number))
}
