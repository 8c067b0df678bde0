#pragma once

#include "editor/pages/print_job.h"

namespace hexwright {

// How each tile looked when it was last printed, and in how many copies: one small file for each pack's id.
class PrintHistory {
public:
    PrintHistory(); // in the user's data folder
    explicit PrintHistory(QString folder);

    // Lowers the job's copies to those that are new, or look different, since they were recorded.
    void keepOnlyChanges(PrintJob& job) const;

    // `added` says that these copies come on top of those printed before, as they do after keepOnlyChanges.
    void record(const PrintJob& job, bool added) const;

private:
    [[nodiscard]] QString fileOf(const Pack& pack) const;

    QString folder_;
};

// Said when keepOnlyChanges leaves nothing.
QString nothingChanged();

} // namespace hexwright
