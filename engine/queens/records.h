#pragma once

// The smallest maximal placements and covers known in cubes, which go past any published table.
// They give a player a value to aim at. No engine reads them.

#include <array>
#include <string_view>

namespace tansaku::queens {

/// Up to this size, a full search has shown that no placement is smaller.
constexpr int largestProvedFewest = 7;

/// From size 1. A word is a queen's x, y and z, as one hexadecimal digit each.
constexpr auto fewestInCube = std::to_array<std::string_view>({
    "000",
    "000",
    "111",
    "120 202 332 023",
    "110 141 322 442 103 134",
    "300 140 541 012 233 153 424 554 225",
    "100 440 501 121 552 253 063 014 634 315 246 566",
    "720 160 301 541 422 262 003 643 134 774 515 355 236 476 617 057",
    "250 860 501 121 471 302 062 872 713 843 334 175 485 606 036 786 217 747 057 528 688",
    "100 920 680 421 261 212 952 062 813 693 654 884 494 505 115 345 306 186 937 047 787 738 578 "
    "319 079 899",
    "620 850 780 1a0 a01 421 381 142 062 572 813 493 7a3 214 934 a84 725 085 206 a96 807 a37 257 "
    "508 138 078 4a8 349 999 6a9 01a 84a 96a 37a",
    "210 040 660 b80 521 931 441 a61 181 702 8a2 1b2 b03 193 4a3 b34 674 055 895 9b5 206 326 b66 "
    "547 087 718 a28 0b8 a09 319 4b9 a3a 15a 77a 28a 69a 03b 55b b7b 9ab",
});

/// The same two for covers, whose queens may attack each other.
constexpr int largestProvedCover = 7;
constexpr auto coverInCube = std::to_array<std::string_view>({
    "000",
    "000",
    "111",
    "120 202 332 023",
    "110 141 322 442 103 134",
    "222 322 232 332 223 323 233 333",
    "100 440 501 121 552 253 063 014 634 315 246 566",
    "740 160 601 111 372 723 533 353 653 074 335 365 016 536 407 237",
    "010 630 570 251 761 502 082 113 423 044 844 465 775 806 386 127 637 318 258 878",
    "610 320 440 961 181 932 562 103 243 793 624 944 594 405 055 375 206 756 896 437 067 818 038 "
    "559 679 389",
    "510 660 190 901 a71 5a1 742 252 013 243 404 874 384 825 355 755 885 326 836 4a6 267 097 258 "
    "768 509 a39 9a9 11a 64a 59a",
    "210 750 960 b21 231 481 602 8a2 ab2 a23 173 383 504 3a4 025 555 655 665 b75 046 556 566 666 "
    "b96 817 6b7 838 a48 198 109 319 5b9 73a 98a 09a 25b 46b 9ab",
});

} // namespace tansaku::queens
