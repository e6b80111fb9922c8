package savefile

import (
	"errors"
	"os"
	"sync"
)

// openHandles has to cover the whole process, because the system's locks do: on Unix, closing
// any handle on a file drops every lock that SQLite holds on it, another caller's included.
var openHandles = handleSet{byPath: map[string]*sharedHandles{}}

// A handleSet puts off closing a file until the last of those who use it at once is done.
type handleSet struct {
	mutex  sync.Mutex
	byPath map[string]*sharedHandles
}

type sharedHandles struct {
	users int
	// finished are no longer used, and wait to be closed.
	finished []*os.File
}

func (s *handleSet) open(path string, access int) (*os.File, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	handle, err := os.OpenFile(path, access, 0)
	if err != nil {
		return nil, err
	}
	if s.byPath[path] == nil {
		s.byPath[path] = &sharedHandles{}
	}
	s.byPath[path].users++
	return handle, nil
}

func (s *handleSet) close(handle *os.File) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	shared := s.byPath[handle.Name()]
	shared.users--
	shared.finished = append(shared.finished, handle)
	if shared.users > 0 {
		return nil
	}
	delete(s.byPath, handle.Name())
	var err error
	for _, finished := range shared.finished {
		err = errors.Join(err, finished.Close())
	}
	return err
}
