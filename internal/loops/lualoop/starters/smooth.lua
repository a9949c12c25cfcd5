-- catchup on a filtered clock, which takes out a timer's noise.
--
-- A display refreshes steadily, but a program reads the time a little early
-- or late. So fit a line to the readings, and go by the line.
local step = 1 / 60
local cap = 6 -- the most updates in one frame
local acc = step / 2 -- start far from the edge of a step

local period = 0 -- the line's slope: the time between refreshes
local ahead = 0 -- how far the line is ahead of the last reading
local points = 0 -- how many readings it rests on
local bias = 0 -- a running mean of how far they were off it

-- steady returns the time that the frame really took.
local function steady(dt)
  local elapsed = dt - ahead
  -- Count whole refreshes, so that a missed one causes no ripple.
  local refreshes = period > 0 and math.floor(elapsed / period + 0.5) or 0
  local off = elapsed - refreshes * period
  local on_beat = refreshes >= 1 and math.abs(off) < 0.4 * period

  if points < 2 or points < 6 and not (on_beat and refreshes == 1) then
    -- Too little to go on: draw a new line through the last two readings.
    period, ahead, bias = dt, 0, 0
    points = math.min(points + 1, 2)
    return elapsed
  elseif not on_beat then
    -- A stall, or a new display. Believe the reading, and trust the line less.
    ahead = 0
    points = math.max(3, points / 4)
    return elapsed
  end

  -- Noise cancels out. If it does not, the line is wrong: let it bend.
  bias = bias + (off - bias) / 16
  if math.abs(bias) > period / 8 then
    points = math.max(3, points * 0.9)
  end

  -- These two gains make the line a least-squares fit of its points.
  points = math.min(points + 1, 400)
  local gain = 2 * (2 * points - 1) / (points * (points + 1))
  local took = refreshes * period + gain * off
  period = period + 6 / (points * (points + 1)) * off / refreshes
  ahead = took - elapsed
  return took
end

function frame(dt)
  acc = acc + math.max(0, steady(dt))
  local n = 0
  while acc >= step and n < cap do
    update(step)
    acc = acc - step
    n = n + 1
  end
  acc = acc % step -- drop what the cap left
  render(acc / step)
end
