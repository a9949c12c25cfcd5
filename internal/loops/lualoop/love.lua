-- A stand-in for LOVE 11. It answers what a loop may ask, and the rest does nothing.
local go = ...
local type, tonumber, rawset, setmetatable = type, tonumber, rawset, setmetatable
local floor, sub, match = math.floor, string.sub, string.match

local function nothing() end
local function yes() return true end
local function width() return 800 end
local function height() return 600 end
local function size() return width(), height() end

local inert = {__index = function() return nothing end}
local function newObject() return setmetatable({}, inert) end

local function module(answers)
  return setmetatable(answers, {__index = function(self, name)
    local makesObject = type(name) == "string" and sub(name, 1, 3) == "new"
    self[name] = makesObject and newObject or nothing
    return self[name]
  end})
end

-- The timer has no function that does nothing, so a mistyped one is an error.
local getTime = go.getTime
local timer = {getTime = getTime, sleep = go.sleep}
local stepped, delta = 0, 0
local fps, averageDelta, counted, countedFrom = 0, 0, 0, 0

function timer.step()
  local now = getTime()
  delta = now - stepped
  stepped = now
  counted = counted + 1
  if now - countedFrom > 1 then
    averageDelta = (now - countedFrom) / counted
    fps = floor(1 / averageDelta + 0.5)
    counted = 0
    countedFrom = now
  end
  return delta
end

function timer.getDelta() return delta end
function timer.getAverageDelta() return averageDelta end
function timer.getFPS() return fps end

function os.time() return floor(getTime()) end
function os.difftime(a, b) return a - b end
os.clock = go.clock

local function getVSync() return go.vsync() and 1 or 0 end

local function getMode()
  return width(), height(), {refreshrate = go.refresh(), vsync = getVSync(), fullscreen = false, display = 1}
end

-- A version is a string such as "11.3", or its numbers.
local function isVersionCompatible(major, minor)
  if type(major) == "string" then major, minor = match(major, "^(%d+)%.(%d+)") end
  return tonumber(major) == 11 and tonumber(minor) <= 4
end

love = {
  _version = "11.4", _version_major = 11, _version_minor = 4, _version_revision = 0, _os = "Linux",
  getVersion = function() return 11, 4, 0, "Mysterious Mysteries" end,
  isVersionCompatible = isVersionCompatible,
  load = nothing,
  timer = timer,
  event = module {pump = go.pump, poll = function() return nothing end},
  graphics = module {
    present = go.present, isActive = yes, isCreated = yes,
    getWidth = width, getHeight = height, getDimensions = size,
  },
  window = module {
    isOpen = yes, isCreated = yes, isVisible = yes, hasFocus = yes, hasMouseFocus = yes,
    getMode = getMode, getVSync = getVSync, getDesktopDimensions = size,
  },
  system = module {
    getOS = function() return "Linux" end,
    getProcessorCount = function() return 1 end,
    getPowerInfo = function() return "nobattery" end,
  },
  math = module {random = math.random},
}
for _, name in ipairs {"arg", "audio", "data", "filesystem", "font", "handlers", "image", "joystick",
  "keyboard", "mouse", "physics", "sound", "thread", "touch", "video"} do
  love[name] = module {}
end
arg = {}
jit = module {os = "Linux"}

-- The demo's update and draw stay in place, whenever a file sets its own.
setmetatable(love, {
  __index = setmetatable({update = go.update, draw = go.render}, {__index = go.missed}),
  __newindex = function(self, name, value)
    if name == "update" or name == "draw" then
      go.replaced(name, value)
    else
      rawset(self, name, value)
    end
  end,
})

-- Another file cannot be loaded. What it would give can be kept and set, but any answer
-- from it would be a guess.
function require(name)
  local function refuse()
    go.stop('this needs "' .. name .. '", which is another file: put what the loop needs in this one, or take the line out')
  end
  return setmetatable({}, {__index = refuse, __call = refuse})
end
