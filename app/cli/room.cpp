#include "app/cli/room.h"

namespace tansaku::cli {
namespace {

const Flag* findFlag(const std::vector<Flag>& flags, const std::string& name) {
    const auto found = std::ranges::find(flags, name, &Flag::name);
    return found == flags.end() ? nullptr : &*found;
}

/// Puzzles that say the same share a sentence, which needs no label if all of them do.
QString helpFor(const std::string& name, RoomFlags list, Kinds kinds) {
    QStringList texts;
    std::map<QString, std::vector<PuzzleKind>> owners;
    for (const PuzzleKind kind : kinds) {
        if (const Flag* flag = findFlag(roomOf(kind).*list, name)) {
            texts.append(flag->help);
            owners[flag->help].push_back(kind);
        }
    }
    texts.removeDuplicates();
    for (QString& text : texts) {
        text = owners[text].size() == kinds.size() ? text : labelled(owners[text], text);
    }
    return texts.join(u". ");
}

} // namespace

const CommandRoom& roomOf(PuzzleKind kind) {
#define TANSAKU_LIST(puzzle) puzzle##Room,
    static constexpr std::array rooms{TANSAKU_ROOMS(TANSAKU_LIST)};
#undef TANSAKU_LIST
    static_assert(rooms.size() == puzzleKinds.size(), "app/rooms.h lists every kind");
    return rooms.at(static_cast<std::size_t>(kind))();
}

QString listed(QStringList words, const char* conjunction) {
    if (words.size() < 2) {
        return words.value(0);
    }
    const QString last = words.takeLast();
    return fill("%1 %2 %3", words.join(u", "), textOf(conjunction), last);
}

QString listed(Kinds kinds, const char* conjunction) {
    return listed(idsOf(kinds, kindId), conjunction);
}

QString labelled(Kinds kinds, const QString& text) {
    const QString label = listed(kinds, "and");
    return label.first(1).toUpper() + label.sliced(1) + ": " + text;
}

void addRoomFlags(std::vector<Flag>& flags, RoomFlags list, Kinds kinds) {
    for (const PuzzleKind kind : kinds) {
        for (const Flag& flag : roomOf(kind).*list) {
            if (findFlag(flags, flag.name) == nullptr) {
                flags.push_back({flag.name, flag.value, helpFor(flag.name, list, kinds)});
            }
        }
    }
}

void refuseOtherRoomsFlags(const Arguments& arguments, RoomFlags list, PuzzleKind kind) {
    for (const PuzzleKind owner : puzzleKinds) {
        for (const Flag& flag : roomOf(owner).*list) {
            if (arguments.has(flag.name) && findFlag(roomOf(kind).*list, flag.name) == nullptr) {
                throw UsageError(fill(translate("cli", "%1 is for %2, not %3."), textOf(flag.name),
                                      textOf(kindId(owner)), textOf(kindId(kind))));
            }
        }
    }
}

} // namespace tansaku::cli
