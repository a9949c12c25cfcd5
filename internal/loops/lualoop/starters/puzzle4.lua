-- A loop with one mistake in it. Find it, and put it right.
local step = 1 / 60
local acc = 0

function frame(dt)
  acc = math.min(acc + dt, 0.25)
  while acc >= step do
    update(step)
    acc = 0
  end
  render(acc / step)
end
