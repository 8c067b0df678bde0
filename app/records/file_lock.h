#pragma once

#include <QLockFile>

#include <memory>

namespace hexwright {

// Null if another program or window has it. A folder that cannot be written keeps nobody out.
inline std::unique_ptr<QLockFile> lockAt(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0); // a lock is stale when its program has gone, and never for its age
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

} // namespace hexwright
