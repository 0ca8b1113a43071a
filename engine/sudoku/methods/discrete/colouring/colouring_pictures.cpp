#include "engine/sudoku/methods/discrete/colouring/colouring_pictures.h"

#include "engine/sudoku/methods/shared/sheet.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tansaku::sudoku {
namespace {

using Kind = ColouringStep::Kind;
using Style = Graph::Vertex::Style;

constexpr double side = 220;
constexpr double paletteLeft = side + 18;
/// With more vertices, all the edges together would hide those at work.
constexpr int mostWithEveryEdge = 16;

class ColouringPicture {
public:
    ColouringPicture(const ListGraph& graph, const std::vector<int>& colours,
                     const std::vector<Digits>& available, const ColouringStep& step)
        : graph_(graph), colours_(colours), available_(available), step_(step),
          columns_(std::max(1, static_cast<int>(std::ceil(std::sqrt(graph.vertexCount()))))),
          pitch_(side / columns_), radius_(std::min(pitch_ * 0.36, 14.0)),
          tone_(step.kind == Kind::Fail ? Tone::Bad : Tone::Active),
          sheet_(Sheet::wide, side,
                 {{TANSAKU_TR("coloured"), Legend::Shape::Dot},
                  {TANSAKU_TR("open, with the colours closed to it"), Legend::Shape::Wedges},
                  {TANSAKU_TR("at work"), Legend::Shape::Ring, tone_},
                  {step.kind == Kind::Paint  ? TANSAKU_TR("closes the colour")
                   : step.kind == Kind::Undo ? TANSAKU_TR("opens the colour")
                                             : TANSAKU_TR("closes a colour"),
                   Legend::Shape::Line, tone_},
                  {graph.vertexCount() <= mostWithEveryEdge ? TANSAKU_TR("edge")
                                                            : TANSAKU_TR("its other edges"),
                   Legend::Shape::Line, Tone::Faint}}) {}

    Graph draw() {
        addVertices();
        if (graph_.vertexCount() <= mostWithEveryEdge) {
            for (const auto& [from, to] : graph_.edges()) {
                if (from != step_.vertex && to != step_.vertex) {
                    addEdge(from, to, Tone::Faint);
                }
            }
        }
        if (step_.vertex >= 0) {
            for (const int neighbour : graph_.neighbours[step_.vertex]) {
                addEdge(step_.vertex, neighbour, matters(neighbour) ? tone_ : Tone::Faint);
            }
        }
        addPalette();
        Graph picture = sheet_.take();
        picture.wedgeCount = graph_.colours;
        return picture;
    }

private:
    [[nodiscard]] double xOf(int vertex) const { return pitch_ * ((vertex % columns_) + 0.5); }
    [[nodiscard]] double yOf(int vertex) const {
        const int row = vertex / columns_;
        return pitch_ * (row + 0.5);
    }

    /// The first neighbour with that colour, other than the vertex at work, or -1.
    [[nodiscard]] int holder(int vertex, int colour) const {
        const std::vector<int>& neighbours = graph_.neighbours[vertex];
        const auto found = std::ranges::find_if(neighbours, [&](int other) {
            return other != step_.vertex && colours_[other] == colour;
        });
        return found == neighbours.end() ? -1 : *found;
    }

    /// Whether this step closes its colour to a neighbour, or opens it again.
    [[nodiscard]] bool changes(int neighbour) const {
        return step_.colour != 0 && colours_[neighbour] == 0 &&
               (graph_.lists[neighbour] & digitBit(step_.colour)) != 0 &&
               holder(neighbour, step_.colour) < 0;
    }

    [[nodiscard]] bool matters(int neighbour) const {
        if (step_.colour != 0) {
            return changes(neighbour);
        }
        return colours_[neighbour] != 0 && holder(step_.vertex, colours_[neighbour]) == neighbour;
    }

    /// In a crowded graph, those that the step does not touch stand back.
    [[nodiscard]] double radiusOf(int vertex) const {
        if (vertex == step_.vertex) {
            return radius_ * 1.2;
        }
        const bool aside = step_.vertex >= 0 && graph_.vertexCount() > mostWithEveryEdge &&
                           !std::ranges::binary_search(graph_.neighbours[step_.vertex], vertex);
        return radius_ * (aside ? 0.66 : 1);
    }

    void addVertices() {
        const Digits everyColour = (1U << graph_.colours) - 1;
        for (int index = 0; index < graph_.vertexCount(); ++index) {
            Graph::Vertex vertex{.tone = index == step_.vertex ? tone_ : Tone::Faint};
            if (colours_[index] != 0) {
                vertex.colour = colours_[index];
                vertex.label = symbolOf(colours_[index]);
            } else {
                vertex.style = Style::Hollow;
                vertex.wedges = everyColour & ~available_[index];
            }
            sheet_.addVertex(xOf(index), yOf(index), radiusOf(index), vertex);
        }
    }

    /// An edge that would run through other vertices bows towards the middle instead.
    void addEdge(int from, int to, Tone tone) {
        const int hops =
            std::gcd((from % columns_) - (to % columns_), (from / columns_) - (to / columns_));
        const double middleOnLeft = ((yOf(to) - yOf(from)) * ((side / 2) - xOf(from))) -
                                    ((xOf(to) - xOf(from)) * ((side / 2) - yOf(from)));
        const double bend = hops < 2 ? 0 : std::min(radius_ + (3 * hops), pitch_ * 0.62);
        sheet_.addLink({.from = from,
                        .to = to,
                        .tone = tone,
                        .arrow = tone != Tone::Faint && step_.colour != 0,
                        .bend = static_cast<float>(middleOnLeft >= 0 ? bend : -bend)});
    }

    [[nodiscard]] bool isClosed(int colour) const {
        return step_.vertex >= 0 && (available_[step_.vertex] & digitBit(colour)) == 0;
    }

    [[nodiscard]] Message standingOf(int colour) const {
        if (step_.vertex < 0) {
            return {TANSAKU_TR("vertices: %1"), {std::ranges::count(colours_, colour)}};
        }
        if (colour == step_.colour) {
            return {step_.kind == Kind::Paint ? TANSAKU_TR("put on") : TANSAKU_TR("taken off")};
        }
        if (const int neighbour = holder(step_.vertex, colour); neighbour >= 0) {
            return {TANSAKU_TR("%1 has it"), {Variable{neighbour}}};
        }
        return {isClosed(colour) ? TANSAKU_TR("not on its list") : TANSAKU_TR("open to it")};
    }

    void addPalette() {
        constexpr double top = 24;
        constexpr double width = Sheet::wide - paletteLeft;
        const Message heading =
            step_.vertex < 0 ? Message{TANSAKU_TR("The colours")}
                             : Message{TANSAKU_TR("Colours for %1"), {Variable{step_.vertex}}};
        sheet_.addBox(paletteLeft, 0, width, 20,
                      {.words = heading, .side = Box::Side::Left, .size = 1.1F});
        // Past a dozen there is no room for words.
        const int across = graph_.colours > 12 ? 4 : 1;
        const int down = (graph_.colours + across - 1) / across;
        const double height = std::min((side - top) / down, 32.0);
        for (int colour = 1; colour <= graph_.colours; ++colour) {
            const int row = (colour - 1) / across;
            const double x = paletteLeft + (width / across * ((colour - 1) % across));
            const double y = top + (height * row);
            const bool offered =
                step_.colour != 0 ? colour == step_.colour : step_.vertex >= 0 && !isClosed(colour);
            if (offered) {
                sheet_.addBox(x, y + 1, width / across, height - 2,
                              {.style = Box::Style::Shade, .tone = Tone::Active});
            }
            sheet_.addVertex(x + 15, y + (height / 2), std::min(height * 0.41, 11.0),
                             {.colour = static_cast<std::uint8_t>(colour),
                              .label = {symbolOf(colour)},
                              .style = isClosed(colour) ? Style::Struck : Style::Solid});
            if (across == 1) {
                sheet_.addBox(x + 32, y, width - 34, height,
                              {.words = standingOf(colour),
                               .tone = isClosed(colour) ? Tone::Faint : Tone::Plain,
                               .side = Box::Side::Left});
            }
        }
    }

    const ListGraph& graph_;
    const std::vector<int>& colours_;
    const std::vector<Digits>& available_;
    ColouringStep step_;
    int columns_;
    double pitch_;
    double radius_;
    Tone tone_;
    Sheet sheet_;
};

} // namespace

Graph colouredGraph(const ListGraph& graph, const std::vector<int>& colours,
                    const std::vector<Digits>& available, const ColouringStep& step) {
    return ColouringPicture(graph, colours, available, step).draw();
}

} // namespace tansaku::sudoku
