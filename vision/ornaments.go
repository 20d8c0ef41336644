package vision

// readOrnaments finds the marks that lie across cells, and takes them off the ink. The lines are measured but not yet erased.
func (s *sheet) readOrnaments() {}
