#include "app/puzzles/puzzle_sheets.h"

#include "app/board/plan_picture.h"
#include "app/board/signs.h"
#include "app/coaching/puzzle_text.h"
#include "app/coaching/review_text.h"
#include "app/session/composer.h"
#include "editor/pictures/emblems.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr std::size_t puzzlesOnASheet = 4;
// Every sheet is laid out at this size, in millimetres, and scaled to the paper.
constexpr QSizeF puzzleBox(98, 138);
constexpr double boxInset = 4;

// One puzzle's box, painted from the top down.
class PuzzleBox {
    Q_DECLARE_TR_FUNCTIONS(PuzzleBox)
public:
    PuzzleBox(QPainter& painter, const Press& press, const NumberedPuzzle& numbered, const PictureFolders& folders)
        : painter_(painter), press_(press), number_(numbered.number),
          puzzle_(numbered.puzzle), picture_{.sides = std::make_shared<Sides>(puzzle_.rules, folders),
                                             .state = puzzle_.state} {}

    void paintTask() {
        const Sides& sides = *picture_.sides;
        heading(PuzzleText::name(puzzle_.goal));
        sides.paintBadge(painter_, puzzle_.solver(), {boxInset + 1.5, y_ + 3}, 1.6);
        write(tr("%1 to move").arg(PuzzleText::army(puzzle_)) + " · " + PuzzleText::name(puzzle_.grade), 3.1, 4.5);
        write(PuzzleText::task(puzzle_), 3.1);
        const QString note = PuzzleText::circumstances(puzzle_);
        write(note, 3.1);
        constexpr double handHeight = 22;
        paintDiagram({0, y_ + 1.5, puzzleBox.width(), puzzleBox.height() - handHeight - y_ - 2});
        std::vector<TileId> tiles(puzzle_.state[puzzle_.solver()].hand.begin(),
                                  puzzle_.state[puzzle_.solver()].hand.end());
        const auto held = std::ssize(tiles);
        std::ranges::copy(sparesAtHand(), std::back_inserter(tiles));
        const double gap = std::ssize(tiles) > held ? 4 : 0;
        const double step =
            std::min(22.0, (puzzleBox.width() - 2 * boxInset - gap) / std::max<double>(1, std::ssize(tiles)));
        double x = (puzzleBox.width() - gap - step * static_cast<double>(tiles.size())) / 2;
        for (int i = 0; i < std::ssize(tiles); ++i, x += step) {
            const TileRules& tile = (*puzzle_.rules)[tiles[i]];
            press_.tiles.paintTile(painter_, sides.art(*tile.pack), *tile.tile,
                                   {{x + step / 2 + (i < held ? 0 : gap), puzzleBox.height() - handHeight / 2},
                                    step * (i < held ? 0.47 : 0.4)},
                                   sides.look(tiles[i]));
        }
    }

    void paintAnswer() {
        heading(tr("Answer") + " (" + PuzzleText::solutions(puzzle_) + ')');
        const QStringList steps = ReviewText::numbered(*picture_.sides, puzzle_.state, puzzle_.solution);
        for (const QString& step : steps) {
            write(step, std::min(3.2, 30.0 / static_cast<double>(steps.size())));
        }
        showPlan(picture_, TurnPlan::along(*puzzle_.rules, puzzle_.state, puzzle_.solution));
        paintDiagram({0, y_ + 3, puzzleBox.width(), std::min(88.0, puzzleBox.height() - y_ - 5)});
    }

private:
    // What lies beside the board, and what a Player Substitution may bring.
    [[nodiscard]] std::vector<TileId> sparesAtHand() const {
        std::vector<TileId> spares = sparesOf(*puzzle_.rules, puzzle_.state);
        for (const Action& action : legalActions(*puzzle_.rules, puzzle_.state)) {
            if (action.kind == ActionKind::Substitute && std::ranges::count(spares, action.picks[0].tile()) == 0) {
                spares.push_back(action.picks[0].tile());
            }
        }
        return spares;
    }

    void heading(const QString& words) {
        y_ = 7.5;
        press_.heading.paint(painter_,
                             press_.heading.elided(number_ + ". " + words, 4.6, puzzleBox.width() - 2 * boxInset),
                             {boxInset, y_}, 4.6, Qt::black);
        y_ += 1;
    }

    void write(const QString& words, double size, double indent = 0) {
        for (const QString& line : words.isEmpty()
                                       ? QStringList()
                                       : press_.text.wrapped(words, size, puzzleBox.width() - 2 * boxInset - indent)) {
            y_ += size * 1.32;
            press_.text.paint(painter_, line, {boxInset + indent, y_}, size, Qt::black);
        }
    }

    // On white, to spare ink. The board's painters round their letters to whole units, so these are finer.
    void paintDiagram(const QRectF& area) {
        constexpr double fineness = 10;
        const BoardGeometry geometry(QRectF(area.topLeft() * fineness, area.size() * fineness), 0);
        painter_.save();
        painter_.scale(1 / fineness, 1 / fineness);
        const Board& board = picture_.state.board;
        for (const Cell cell : CellSet::all()) {
            paintOutline(painter_, hexagon(geometry.centre(cell), geometry.radius()), Qt::gray, 2.5);
            if (!(board.occupied | board.grounded).has(cell)) {
                press_.text.paintCentred(painter_, cellName(cell), geometry.centre(cell), geometry.radius() * 0.3,
                                         Qt::darkGray);
            }
        }
        paintPieces(painter_, geometry, picture_);
        painter_.restore();
    }

    QPainter& painter_;
    const Press& press_;
    QString number_;
    const Puzzle& puzzle_;
    BoardPicture picture_;
    double y_ = 0;
};

void paintPuzzleSheet(QPainter& painter, const Press& press, const PageFrame& frame,
                      const std::vector<NumberedPuzzle>& puzzles, const PictureFolders& folders, bool back) {
    const double scale = std::min(frame.area.width() / puzzleBox.width(), frame.area.height() / puzzleBox.height()) / 2;
    for (int i = 0; i < std::ssize(puzzles); ++i) {
        const int row = i / 2;
        const int column = back ? 1 - i % 2 : i % 2;
        painter.save();
        painter.translate(frame.area.center());
        painter.scale(scale, scale);
        painter.translate((column - 1) * puzzleBox.width(), (row - 1) * puzzleBox.height());
        paintOutline(painter, QRectF({}, puzzleBox), Qt::lightGray, 0.15);
        PuzzleBox box(painter, press, puzzles[i], folders);
        back ? box.paintAnswer() : box.paintTask();
        painter.restore();
    }
    const QString note = QCoreApplication::translate(
        "PuzzleBox", "Columns are a to e, and cells count from the top. Answers are on the back.");
    press.text.paintCentred(painter, "Hexwright · " + (back ? emblemCredit() : note), frame.footer().center(), 2.5,
                            Qt::darkGray, frame.area.width());
}

} // namespace

PrintPlan planPuzzleSheets(const std::vector<NumberedPuzzle>& puzzles, const PictureFolders& folders,
                           const PrintOptions& options) {
    PrintPlan plan{std::make_shared<PrintJob>(PrintJob{.options = options})};
    const PageFrame frame(options, false);
    for (std::size_t first = 0; first < puzzles.size(); first += puzzlesOnASheet) {
        const auto part = std::span(puzzles).subspan(first, std::min(puzzlesOnASheet, puzzles.size() - first));
        const std::vector sheet(part.begin(), part.end());
        for (const bool back : {false, true}) {
            plan.pages.push_back({back ? Page::Kind::Backs : Page::Kind::Fronts,
                                  frame.size,
                                  {},
                                  {},
                                  [=](QPainter& painter, const Press& press) {
                                      paintPuzzleSheet(painter, press, frame, sheet, folders, back);
                                  }});
        }
    }
    return plan;
}

} // namespace hexwright
