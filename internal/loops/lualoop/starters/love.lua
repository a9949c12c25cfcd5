-- catchup as a love.run, which also runs unchanged in LOVE 11.
local step = 1 / 60
local cap = 6 -- the most updates in one frame

function love.run()
  if love.load then
    love.load(love.arg.parseGameArguments(arg), arg)
  end
  love.timer.step() -- loading is not the first frame's time
  local acc = 0

  return function()
    love.event.pump()
    for name, a, b, c, d, e, f in love.event.poll() do
      if name == "quit" and not (love.quit and love.quit()) then
        return a or 0
      end
      love.handlers[name](a, b, c, d, e, f)
    end

    local dt = love.timer.step()
    acc = acc + dt
    local n = 0
    while acc >= step and n < cap do
      if love.update then love.update(step) end
      acc = acc - step
      n = n + 1
    end
    acc = acc % step -- drop what the cap left

    if love.graphics.isActive() then
      love.graphics.origin()
      love.graphics.clear(love.graphics.getBackgroundColor())
      if love.draw then love.draw(acc / step) end
      love.graphics.present()
    end
    love.timer.sleep(0.001)
  end
end
