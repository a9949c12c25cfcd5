-- Lua's library as a loop gets it. It computes what LuaJIT's does where gopher-lua's
-- differs, pays the budget for its work, and reaches nothing outside the sandbox.
--
-- This file is not rewritten, so it must keep clear of the faults in rewrite.go.
local go = ...
local keep, spend, stop, text, length = go.keep, go.spend, go.stop, go.text, go.length
local type, select, rawset, setmetatable = type, select, rawset, setmetatable
local floor, pcall = math.floor, go.pcall

local function copy(library)
  local result = {}
  for name, value in pairs(library) do result[name] = value end
  return result
end
local base, strings, log = copy(_G), copy(string), math.log

-- Ways to files, processes, other code and other threads say that they are not to be had.

local function withhold(library, prefix, names)
  for _, name in ipairs(names) do
    local function refuse() stop("a loop cannot use " .. prefix .. name) end
    library[name] = setmetatable({}, {__call = refuse, __index = refuse})
  end
end

os = {}
withhold(os, "os.", {"execute", "exit", "getenv", "remove", "rename", "tmpname", "date"})
withhold(_G, "", {"io", "bit", "coroutine", "module", "dofile", "load", "loadfile",
  "loadstring", "getfenv", "setfenv", "newproxy", "_printregs"})
package = {path = "", cpath = "", loaded = {}, preload = {}}
withhold(package, "package.", {"loadlib", "loaders", "searchpath"})
debug = {traceback = function(message) return message end}
withhold(debug, "debug.", {"getinfo", "sethook", "debug"})

-- Numbers.

local function tonumber(value, radix)
  local number = base.tonumber(value, radix)
  if not number and not radix and type(value) == "string" then
    spend(50)
    number = base.tonumber((strings.gsub(value, "[eE]", ".0e", 1))) -- as in 1e-3
  end
  return number
end
_G.tonumber = tonumber

-- In a sum, gopher-lua would read "010" as octal.
for event, operate in base.pairs {
  __add = function(a, b) return a + b end,
  __sub = function(a, b) return a - b end,
  __mul = function(a, b) return a * b end,
  __div = function(a, b) return a / b end,
  __pow = function(a, b) return a ^ b end,
  __unm = function(a) return -a end,
  __mod = go.modulo,
} do
  local function operand(value)
    if type(value) ~= "string" then return value end
    return tonumber(value) or base.error("arithmetic on a string that is no number", 0)
  end
  getmetatable("")[event] = function(a, b) return operate(operand(a), operand(b)) end
end

math.huge, math.min, math.max = 1 / 0, go.least, go.most

function math.log(x, radix)
  if radix then return log(x) / log(radix) end
  return log(x)
end

function math.modf(x)
  local whole = x < 0 and -floor(-x) or floor(x)
  return whole, whole == x and 0 or x - whole
end

-- The numbers are the same in every run, so that a render is repeatable.
function math.randomseed() end

function math.random(low, high)
  if not low then return go.random() end
  if not high then return 1 + floor(go.random() * low) end
  return low + floor(go.random() * (high - low + 1))
end

-- The operators that rewrite.go turns into calls.

_G["(keep)"] = keep
_G["(stepped)"] = go.stepped
_G["#"] = length
_G[".."] = function(a, b) return keep(text(a) .. text(b)) end
_G["%"] = go.modulo
_G["for"] = function(first, last, step)
  local following = first + 0
  return function()
    local i = following
    following = i + step
    if step > 0 and i <= last or step <= 0 and i >= last then return i end
  end
end

-- The base library.

_G.pcall, print, unpack = pcall, go.print, go.unpack

local function handled(handler, ok, ...)
  if ok then return ok, ... end
  local _, result = pcall(handler, ...)
  return false, result
end

function xpcall(f, handler, ...) return handled(handler, pcall(f, ...)) end

function collectgarbage() return 0 end

function assert(...)
  if ... then return ... end
  base.error((select(2, ...)) or "assertion failed!", 0)
end

function tostring(value) return base.tostring(text(value)) end
local tostring = tostring

-- A walk through a table also passes every key that was deleted from it.
function pairs(t) return base.next, keep(t), nil end

function next(t, key)
  if key == nil then keep(t) end
  return base.next(t, key)
end

function ipairs(t) return go.following, t, 0 end

-- Tables. gopher-lua's own functions see only the array part, which sandbox.go keeps short.

table.getn, table.concat, table.sort = length, go.concat, go.sort

function table.maxn(t)
  local most = 0
  for key in base.next, keep(t), nil do
    if type(key) == "number" and key > most then most = key end
  end
  return most
end

function table.insert(t, ...)
  local n = length(t)
  if select("#", ...) == 1 then
    rawset(t, n + 1, ...)
    return
  end
  local position, value = ...
  go.move(t, position + 1, position, n)
  rawset(t, position, value)
end

function table.remove(t, position)
  local n = length(t)
  position = position or n
  if position < 1 or position > n then return end
  local removed = t[position]
  go.move(t, position, position + 1, n)
  t[n] = nil
  return removed
end

-- Strings. A function that cannot be interrupted pays before it starts.

for _, name in base.ipairs {"byte", "char", "lower", "upper", "reverse", "sub"} do
  string[name] = function(s, ...) return keep(strings[name](text(s), ...)) end
end

function string.rep(s, count, separator)
  local each = text(s) .. text(separator or "")
  go.allow(#each * count)
  if count < 1 then return "" end
  return strings.rep(each, count - 1) .. text(s)
end

-- A pattern may try every way to share the string out among its repeating parts.
local function payForPattern(s, pattern)
  if #pattern > 200 then stop("a loop cannot use a pattern of over 200 bytes") end
  if strings.find((strings.gsub(pattern, "%%%%", "")), "%f[", 1, true) then stop("a loop cannot use %f in a pattern") end
  local plain = strings.gsub(pattern, "%%[b1-9]", "*")
  plain = strings.gsub(plain, "%%.", "x")
  plain = strings.gsub(plain, "[*+?]%)?$", "") -- at the end, the first try succeeds
  local _, parts = strings.gsub(plain, "[*+?-]", "")
  if strings.sub(pattern, 1, 1) ~= "^" then parts = parts + 1 end
  local size, ways = #text(s), 1
  for i = 1, parts do ways = ways * (size + i) / i end
  local cost = 200 + (size + ways) * (1 + #pattern / 16) / 2
  if cost > 500000 then
    stop("this pattern could take too long on a string of " .. size .. " bytes")
  end
  spend(cost)
end

function string.find(s, pattern, from, plain)
  if plain then
    spend(#text(s) / 16)
  else
    payForPattern(s, pattern)
  end
  return keep(strings.find(s, pattern, from or 1, plain or false))
end

function string.match(s, pattern, from)
  payForPattern(s, pattern)
  return keep(strings.match(s, pattern, from or 1))
end

function string.gmatch(s, pattern)
  payForPattern(s, pattern)
  local match, state = strings.gmatch(s, pattern)
  return function() return keep(match(state)) end
end
string.gfind = string.gmatch

-- gopher-lua copies the whole result for each match.
local function replace(s, pattern, replacement, most)
  local added = 0
  return strings.gsub(s, pattern, function(...)
    local new = text(replacement(...))
    added = added + (type(new) == "string" and #new or 0)
    go.allow(added)
    spend((#text(s) + added) / 64)
    return new
  end, most)
end

function string.gsub(s, pattern, new, most)
  payForPattern(s, pattern)
  if type(new) == "function" then return keep(replace(s, pattern, new, most)) end
  if type(new) == "table" then
    return keep(replace(s, pattern, function(key) return new[key] end, most))
  end
  -- A dry run pays for the text. Each "%" in it can add the whole string once more.
  local _, matches = replace(s, pattern, function() return new end, most)
  local _, captures = replace(text(new), "%%", function() end)
  go.allow(captures * #text(s))
  spend(matches * captures * #text(s) / 64)
  return keep(strings.gsub(s, pattern, text(new), most))
end

-- gopher-lua hands a format to Go as it is, which has other verbs and no limit on a width.
function string.format(format, ...)
  local values, used = {...}, 0
  spend(100 + #format)
  return (keep(replace(format, "%%([-+ #0]?[-+ #0]?%d?%d?)(%.?%d?%d?)(.?)", function(width, precision, verb)
    if verb == "%" then return "%" end
    used = used + 1
    local value = values[used]
    if verb == "s" or verb == "q" then
      value = tostring(value)
    elseif verb == "" or not strings.find("cdiouxXeEfgG", verb, 1, true) then
      base.error("string.format has no %" .. width .. precision .. verb, 0)
    else
      value = value + 0
    end
    if verb == "u" then verb = "d" end
    if precision == "" and (verb == "g" or verb == "G") then precision = ".6" end
    return strings.format("%" .. width .. precision .. verb, value)
  end)))
end
