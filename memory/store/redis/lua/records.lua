-- Records. Documents are opaque here: Lua's JSON would lose empty lists and large numbers.

local function passed(expires) return expires and tonumber(expires) <= now end

local function live_version(scope, collection, name)
  local found = call('HMGET', key('record', scope, collection, name), 'version', 'expires')
  return found[1] and not passed(found[2]) and found[1]
end

-- Sorts by key, then scope, whatever bytes the key holds.
local function across(name, scope) return string.gsub(name, '%z', '\0\255') .. '\0\0' .. scope end

local function from_across(member)
  local cut = string.find(member, '\0\0', 1, true)
  return string.sub(member, cut + 2), (string.gsub(string.sub(member, 1, cut - 1), '%z\255', '\0'))
end

-- One string a record, which the client parses much faster than nested replies.
local function packed(scope, collection, name)
  local flat, fields, added = call('HGETALL', key('record', scope, collection, name)), {}, {}
  for i = 1, #flat, 2 do
    fields[flat[i]] = flat[i + 1]
    if string.sub(flat[i], 1, 1) == '+' then added[#added + 1] = flat[i + 1] .. ' ' .. string.sub(flat[i], 2) end
  end
  if not fields.version or passed(fields.expires) then return nil end
  return join(scope, name, fields.version, fields.expires or '', fields.value or '{}',
    table.concat(added, '\254'), fields.blob or '')
end

-- The records at these pairs of collection and name. An absent one is empty.
local function packed_all(scope, ...)
  local places, found = {...}, {}
  for i = 1, #places, 2 do found[#found + 1] = packed(scope, places[i], places[i + 1]) or '' end
  return found
end

-- Walks an index, past expired records, until `limit` are found.
local function collect(sorted, reverse, from, to, limit, read)
  local found = {}
  while #found < limit do
    local size = math.min(limit - #found + 4, 500)
    local members = call(reverse and 'ZREVRANGEBYLEX' or 'ZRANGEBYLEX', sorted, from, to, 'LIMIT', 0, size)
    for _, member in ipairs(members) do
      if #found < limit then found[#found + 1] = read(member) or nil end
    end
    if #members < size then break end
    from = '(' .. members[#members]
  end
  return found
end

local function collections(scope, limit)
  local found = {}
  for _, field in ipairs(call('HKEYS', key('revisions', scope))) do
    local collection = string.sub(field, 2)
    local function live(name) return live_version(scope, collection, name) end
    if #found < limit and string.sub(field, 1, 1) == 'c'
      and collect(key('keys', scope, collection), false, '-', '+', 1, live)[1] then
      found[#found + 1] = collection
    end
  end
  return found
end

-- All that one script writes to a scope shares one revision.
local revisions = {}
local function revise(scope, collection)
  if not revisions[scope] then
    revisions[scope] = call('HINCRBY', key('revisions', scope), 'latest', 1)
    call('SADD', key('scopes'), scope)
  end
  call('HSET', key('revisions', scope), 'c' .. collection, revisions[scope])
  return revisions[scope]
end

local function discard(scope, collection, name)
  call('ZREM', key('expiry'), join(scope, collection, name))
  return call('DEL', key('record', scope, collection, name)) == 1
end

local function index(scope, collection, name, version, expires)
  local record = key('record', scope, collection, name)
  call('HSET', record, 'version', version)
  call('ZADD', key('keys', scope, collection), 0, name)
  call('ZADD', key('versions', scope, collection), version, name)
  call('ZADD', key('across', collection), 0, across(name, scope))
  if expires then
    call('HSET', record, 'expires', expires)
    call('ZADD', key('expiry'), expires, join(scope, collection, name))
  end
end

local function stamp(scope, collection, name, ttl)
  index(scope, collection, name, revise(scope, collection), ttl ~= '' and now + ttl)
end

local function delete(scope, collection, name)
  if not discard(scope, collection, name) then return end
  call('ZREM', key('keys', scope, collection), name)
  call('ZREM', key('versions', scope, collection), name)
  call('ZREM', key('across', collection), across(name, scope))
  call('HSET', key('revisions', scope), 'd' .. collection, revise(scope, collection))
end
