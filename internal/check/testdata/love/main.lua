-- Runs the love.run in the file LOOP on a fake clock, with a display of HZ and updates that
-- each cost COST seconds. After 10 s it prints its frames, its updates and its game time.
local hz, cost = tonumber(os.getenv "HZ"), tonumber(os.getenv "COST")
local now, stepped, delta = 0, 0, 0
local began, frames, updates, game = nil, 0, 0, 0

function love.errorhandler(message) print(message) os.exit(1) end
dofile(os.getenv "LOOP")

function love.timer.getTime()
  now = now + 1e-7
  return now
end
function love.timer.step()
  delta, stepped = now - stepped, now
  return delta
end
function love.timer.getDelta() return delta end
function love.timer.sleep(seconds) now = now + math.floor(math.max(0, seconds) * 1000) / 1000 end

function love.update(step)
  now = now + cost
  if began then updates, game = updates + 1, game + step end
end
function love.draw() end

local present = love.graphics.present
function love.graphics.present()
  present()
  if began then frames = frames + 1 else began = now end
  now = (math.floor(now * hz + 1e-6) + 1) / hz
  if now - began > 10 then
    print(frames, updates, game)
    os.exit(0)
  end
end
