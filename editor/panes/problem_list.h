#pragma once

#include "editor/document/pack_pictures.h"
#include "editor/forms/workbench.h"

#include <QListWidget>
#include <QTimer>

namespace hexwright {

// Everything that is wrong with the pack or looks unfinished. Choosing a problem asks for its field.
class ProblemList : public QListWidget {
    Q_OBJECT
public:
    explicit ProblemList(const Workbench& bench);

    struct Entry {
        PackPlace place;
        std::optional<std::size_t> offset; // in the text
        Severity severity = Severity::Warning;
        QString message;
    };
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

signals:
    void listed();
    void chosen(const hexwright::ProblemList::Entry& entry);

private:
    void refresh();

    Workbench bench_;
    std::vector<Entry> entries_;
    ArtChecker checker_;
    std::vector<ArtProblem> artProblems_;
    QTimer artCheck_; // looking at hundreds of files must not hold up an edit
};

} // namespace hexwright
