// Package gridlens finds pencil puzzles in pictures and PDFs, reads and solves them, and draws the answers.
// It also gives hints, checks answers, and makes links to puzz.link and Penpa+.
//
// It uses cgo. docs/library.md says how to set it up.
package gridlens
