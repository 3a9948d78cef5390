-- Starts every script. KEYS[1] is the partition's prefix and KEYS[2] its stream of wake-ups.
local call = redis.call

-- No UTF-8 text holds this byte, so joined names cannot collide.
local SEP = '\255'
local function join(...) return table.concat({...}, SEP) end

--   record:scope,collection,key  hash     version, expires, value, blob, and +name for what was added
--   keys:scope,collection        zset     keys in byte order
--   versions:scope,collection    zset     keys by version
--   across:collection            zset     key and scope in byte order
--   expiry:                      zset     scope,collection,key by expiry
--   revisions:scope              hash     latest, and c or d before a collection for changed or deleted
--   scopes:                      set
--   job:id                       hash
--   jobs:scope                   set      ids of all its jobs
--   lane:scope,lane              list     ids of due jobs
--   heads:kind,channel           zset     ids of lanes' heads, by when they may be claimed
--   timers:, parked:             zset     ids by due time, and by when they were parked
--   job-keys:                    hash     scope,key of the jobs that are queued or running
--   events:scope,topic           stream
--   commits:scope                zset     commit keys by expiry
--   once:id  count:name  role:name    strings that expire
local function key(kind, ...) return KEYS[1] .. kind .. ':' .. join(...) end

local clock = call('TIME')
local now = clock[1] + clock[2] / 1e6

local function precise(number) return string.format('%.6f', number) end

local taken = 0
local function take(count)
  taken = taken + count
  return unpack(ARGV, taken - count + 1, taken)
end

-- A call that is sent again after a lost reply gets the first result.
local function once(id, work)
  local earlier = call('GET', key('once', id))
  if earlier then return cmsgpack.unpack(earlier) end
  local result = work()
  call('SET', key('once', id), cmsgpack.pack(result), 'EX', 120)
  return result
end

-- `what` is a scope and topic, or 'work' with the jobs' kinds. No kinds stand for any.
local function wake(what, kinds) call('XADD', KEYS[2], 'MAXLEN', '~', 1000, '*', what, kinds or '') end
