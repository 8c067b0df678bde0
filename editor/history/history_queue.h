#pragma once

#include "editor/history/pack_history.h"

// Keeping a version may copy many photos, so the window leaves it to one thread, which takes its jobs in turn.
namespace hexwright {

using HistoryJob = std::function<std::optional<QString>()>;

// `done` gets the job's failure, if it had one, and is not called once `receiver` has gone.
void queueForHistory(HistoryJob job, QObject* receiver = nullptr,
                     const std::function<void(const std::optional<QString>&)>& done = {});
void keepVersionSoon(const PackFile& file, KeptFor occasion);
void waitForHistory();

} // namespace hexwright
