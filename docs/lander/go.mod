module example.com/lander

go 1.26.0

require github.com/isotick/isotick v0.0.0

replace github.com/isotick/isotick => ../..
