// Empty does nothing. It is the floor for the time of a Go process.
package main

func main() {}
