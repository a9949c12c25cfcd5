-- A loop with one mistake in it. Find it, and put it right.
local ms = 16
local acc = 0

function frame(dt)
  acc = math.min(acc + dt * 1000, 250)
  while acc >= ms do
    update(1 / 60)
    acc = acc - ms
  end
  render(acc / ms)
end
