#include "editor/panes/problem_list.h"

#include "editor/forms/designer_problems.h"
#include "editor/pictures/photo_loader.h"
#include "editor/text/language.h"
#include "editor/widgets/theme.h"
#include "engine/pack/limits.h"

#include <QApplication>

namespace hexwright {
namespace {

QIcon severityIcon(Severity severity) {
    return paintedIcon([severity](QPainter& painter, const QRectF& box, const QColor& ink) {
        const QPalette palette = QApplication::palette();
        const bool error = severity == Severity::Error;
        const QColor color = error ? dangerColor(palette) : palette.highlight().color();
        paintIcon(painter, error ? Icon::Cancel : Icon::Warning, box, ink == palette.text().color() ? color : ink);
    });
}

} // namespace

ProblemList::ProblemList(const Workbench& bench) : bench_(bench) {
    setObjectName("problemList");
    setFrameShape(NoFrame);
    setWordWrap(true);
    setSpacing(2);
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    artCheck_.setSingleShot(true);
    artCheck_.setInterval(300);
    connect(&artCheck_, &QTimer::timeout, this, [this] {
        const bool hadAny = !artProblems_.empty();
        artProblems_ = checker_.check(bench_.pack(), bench_.folder());
        if (hadAny || !artProblems_.empty()) {
            refresh();
        }
    });
    connect(&PhotoLoader::instance(), &PhotoLoader::arrived, &artCheck_, qOverload<>(&QTimer::start));
    const auto choose = [this](const QListWidgetItem* item) {
        if (row(item) < std::ssize(entries_)) {
            emit chosen(Entry(entries_[row(item)]));
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    const auto follow = [this] {
        refresh();
        artCheck_.start();
    };
    connect(&bench_.document, &PackDocument::changed, this, follow);
    follow();
}

void ProblemList::refresh() {
    const PackSource& source = bench_.document.source();
    entries_.clear();
    for (const Problem& problem : source.reading().problems) {
        const PackPlace place = source.placeOf(problem);
        const QString message = describeForDesigner(problem, source.pack());
        entries_.push_back(
            {place, problem.at.offset, problem.severity,
             place.key.empty() ? tr("Line %1: %2").arg(QString::number(problem.at.line), message) : message});
    }
    for (const ArtProblem& problem : artProblems_) {
        if (problem.tile < std::ssize(bench_.pack().tiles) && std::ssize(entries_) < 2 * limits::problems) {
            const QString name = problem.tile < 0 ? "" : localized(bench_.pack().tiles[problem.tile].name) + ": ";
            entries_.push_back(
                {.place = {.tile = problem.tile, .key = problem.key.toStdString()}, .message = name + problem.message});
        }
    }
    std::ranges::stable_sort(entries_, {}, &Entry::severity);
    clear();
    const std::array icons{severityIcon(Severity::Error), severityIcon(Severity::Warning)};
    for (const Entry& entry : entries_) {
        addItem(new QListWidgetItem(icons.at(static_cast<std::size_t>(entry.severity)), entry.message));
    }
    if (entries_.empty()) {
        (new QListWidgetItem(iconOf(Icon::Confirm), tr("No problems."), this))->setFlags(Qt::ItemIsEnabled);
    }
    emit listed();
}

} // namespace hexwright
