#include "app/puzzles/puzzle_list.h"

#include "app/coaching/puzzle_text.h"
#include "editor/widgets/controls.h"

#include <QHeaderView>

namespace hexwright {
namespace {

constexpr int ownGroup = gradeSpellings.size();

int groupOf(const ShelvedPuzzle& one) {
    return one.shipped() ? static_cast<int>(one.puzzle.grade) : ownGroup;
}

} // namespace

PuzzleList::PuzzleList() : puzzles_(shippedPuzzles()) {
    setObjectName("puzzleList");
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    onLanguage(this, [this] { present(); });
}

QStringList PuzzleList::reload() {
    QStringList damaged;
    {
        const QSignalBlocker quiet(this);
        clear();
    }
    rows_.clear();
    std::erase_if(puzzles_, [](const ShelvedPuzzle& one) { return !one.shipped(); });
    std::ranges::move(usersPuzzles(damaged), std::back_inserter(puzzles_));
    for (int group = 0; group <= ownGroup; ++group) {
        auto* heading = new QTreeWidgetItem(this);
        heading->setFont(0, scaledFont(font(), 1, QFont::DemiBold));
    }
    for (const ShelvedPuzzle& one : puzzles_) {
        rows_.push_back(new QTreeWidgetItem(topLevelItem(groupOf(one))));
    }
    topLevelItem(ownGroup)->setHidden(topLevelItem(ownGroup)->childCount() == 0);
    expandAll();
    present();
    return damaged;
}

void PuzzleList::present() {
    setAccessibleName(tr("Puzzles"));
    std::array<int, ownGroup + 1> solved{};
    for (int i = 0; i < std::ssize(rows_); ++i) {
        const ShelvedPuzzle& one = puzzles_[i];
        const Solved how = one.solved();
        solved.at(groupOf(one)) += how != Solved::NotYet ? 1 : 0;
        rows_[i]->setText(0, QString::number(i + 1) + ". " + PuzzleText::army(one.puzzle));
        rows_[i]->setText(1, PuzzleText::name(one.puzzle.goal));
        rows_[i]->setText(2, how == Solved::Unaided     ? tr("solved")
                             : how == Solved::WithHints ? tr("with help")
                                                        : QString());
        rows_[i]->setIcon(2, how == Solved::NotYet ? QIcon()
                                                   : iconOf(how == Solved::Unaided ? Icon::Confirm : Icon::Hint));
    }
    for (int group = 0; group < topLevelItemCount(); ++group) {
        QTreeWidgetItem& heading = *topLevelItem(group);
        heading.setText(0,
                        group == ownGroup ? tr("Your own") : capitalized(PuzzleText::name(static_cast<Grade>(group))));
        heading.setText(2, tr("%1 of %2").arg(solved.at(group)).arg(heading.childCount()));
    }
}

int PuzzleList::chosen() const {
    const QTreeWidgetItem* item = currentItem();
    const auto row = std::ranges::find(rows_, item != nullptr && item->childCount() > 0 ? item->child(0) : item);
    return row == rows_.end() ? -1 : static_cast<int>(row - rows_.begin());
}

std::vector<int> PuzzleList::selected() const {
    std::vector<int> indexes;
    for (int i = 0; i < std::ssize(rows_); ++i) {
        if (rows_[i]->isSelected() || rows_[i]->parent()->isSelected()) {
            indexes.push_back(i);
        }
    }
    return indexes;
}

void PuzzleList::choose(int index) {
    if (index >= 0 && index < std::ssize(rows_)) {
        setCurrentItem(rows_[index], 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollToItem(rows_[index]);
    }
}

void PuzzleList::choose(const QString& path) {
    choose(static_cast<int>(std::ranges::find(puzzles_, path, &ShelvedPuzzle::path) - puzzles_.begin()));
}

int PuzzleList::nextAfter(int index) const {
    const int count = static_cast<int>(puzzles_.size());
    for (int step = 1; step <= count; ++step) {
        if (puzzles_[(index + step) % count].solved() == Solved::NotYet) {
            return (index + step) % count;
        }
    }
    return (index + 1) % std::max(count, 1);
}

} // namespace hexwright
