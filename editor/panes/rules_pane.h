#pragma once

#include "editor/panes/problem_list.h"

#include <QScrollArea>

namespace hexwright {

// The rules text of the tile or of the pack, in both languages, under the tile's own problems.
class RulesPane : public QScrollArea {
    Q_OBJECT
public:
    RulesPane(const Workbench& bench, const ProblemList& problems);

    void showPack(bool whole);

private:
    void refresh();

    Workbench bench_;
    const ProblemList& problems_;
    bool whole_ = false;
    QLabel* trouble_;
    std::array<QLabel*, 2> names_{};
    std::array<QLabel*, 2> rules_{};
};

} // namespace hexwright
