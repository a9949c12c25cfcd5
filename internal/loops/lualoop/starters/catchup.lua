-- Fixed steps that catch up with real time, up to a cap.
local step = 1 / 60
local cap = 6 -- the most updates in one frame
local acc = 0 -- real time that the game still owes

function frame(dt)
  acc = acc + dt
  local n = 0
  while acc >= step and n < cap do
    update(step)
    acc = acc - step
    n = n + 1
  end
  acc = acc % step -- drop what the cap left
  render(acc / step)
end
