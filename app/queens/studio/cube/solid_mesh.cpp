#include "app/queens/studio/cube/solid_mesh.h"

#include "app/queens/studio/cube/cube_model.h"

#include <numbers>

namespace tansaku {
namespace {

/// Radius and height, from the bottom up.
using Profile = std::vector<QPointF>;

QVector3D turned(QPointF point, float turns) {
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return QVector3D(point.x() * std::sin(angle), point.y(), point.x() * std::cos(angle));
}

struct Mesh {
    struct Vertex {
        QVector3D position;
        QVector3D normal;
    };

    /// Turns the profile round the vertical through `origin`. A repeated point makes a sharp edge.
    void lathe(const Profile& profile, int segments, QVector3D origin = {}) {
        const int first = std::ssize(vertices);
        const int last = std::ssize(profile) - 1;
        const auto at = [&](int ring, int segment) {
            return static_cast<quint16>(first + (ring * segments) + (segment % segments));
        };
        for (int ring = 0; ring <= last; ++ring) {
            const QPointF along =
                profile[std::min(ring + 1, last)] - profile[std::max(ring - 1, 0)];
            for (int segment = 0; segment < segments; ++segment) {
                const float turns = static_cast<float>(segment) / segments;
                vertices.push_back({origin + turned(profile[ring], turns),
                                    turned({along.y(), -along.x()}, turns).normalized()});
                if (ring < last && profile[ring] != profile[ring + 1]) {
                    indices.insert(indices.end(),
                                   {at(ring, segment), at(ring, segment + 1),
                                    at(ring + 1, segment + 1), at(ring, segment),
                                    at(ring + 1, segment + 1), at(ring + 1, segment)});
                }
            }
        }
    }

    void ball(QVector3D centre, float radius, int rings) {
        Profile arc;
        for (int ring = 0; ring <= rings; ++ring) {
            const double angle = std::numbers::pi * ring / rings;
            arc.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
        }
        lathe(arc, 2 * rings, centre);
    }

    /// A flat triangle, which faces away from `inside`.
    void facet(std::array<QVector3D, 3> corners, QVector3D inside = {}) {
        QVector3D normal = QVector3D::normal(corners[0], corners[1], corners[2]);
        if (QVector3D::dotProduct(normal, corners[0] - inside) < 0) {
            std::swap(corners[1], corners[2]);
            normal = -normal;
        }
        for (const QVector3D corner : corners) {
            indices.push_back(static_cast<quint16>(vertices.size()));
            vertices.push_back({corner, normal});
        }
    }

    /// The points of a queen's crown.
    void coronet(int points, bool pearls) {
        for (int point = 0; point < points; ++point) {
            const auto round = [&](QPointF place, float beside) {
                return turned(place, (point + beside) / points);
            };
            const QVector3D tip = round({0.205, 0.945}, 0);
            const std::array base{round({0.152, 0.84}, -0.5F), round({0.152, 0.84}, 0.5F),
                                  round({0.09, 0.85}, 0)};
            for (int side = 0; side < 3; ++side) {
                facet({base.at(side), base.at((side + 1) % 3), tip},
                      (base[0] + base[1] + base[2] + tip) / 4);
            }
            if (pearls) {
                ball(tip, 0.026F, 3);
            }
        }
    }

    std::vector<Vertex> vertices;
    std::vector<quint16> indices;
};

Mesh boxMesh() {
    Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        const QVector3D out = unitAlong(face / 2) * (face % 2 == 0 ? 0.41F : -0.41F);
        const QVector3D along = unitAlong(((face / 2) + 1) % 3) * 0.41F;
        const QVector3D across = unitAlong(((face / 2) + 2) % 3) * 0.41F;
        for (const float side : {-1.0F, 1.0F}) {
            mesh.facet(
                {out - along - across, out + along + across, out + ((along - across) * side)});
        }
    }
    return mesh;
}

Mesh octahedronMesh() {
    Mesh mesh;
    for (int face = 0; face < 8; ++face) {
        const auto tip = [&](int axis) {
            return unitAlong(axis) * ((face >> axis & 1) != 0 ? 0.72F : -0.72F);
        };
        mesh.facet({tip(0), tip(1), tip(2)});
    }
    return mesh;
}

Mesh queenMesh() {
    Mesh mesh;
    // Foot, stem, collar, cup and dome.
    mesh.lathe({{0, 0},         {0.275, 0},     {0.275, 0},     {0.285, 0.03},  {0.272, 0.062},
                {0.235, 0.08},  {0.235, 0.08},  {0.246, 0.105}, {0.228, 0.135}, {0.175, 0.19},
                {0.128, 0.28},  {0.097, 0.39},  {0.08, 0.5},    {0.076, 0.575}, {0.076, 0.575},
                {0.145, 0.592}, {0.158, 0.61},  {0.142, 0.628}, {0.092, 0.64},  {0.092, 0.64},
                {0.112, 0.662}, {0.086, 0.685}, {0.086, 0.685}, {0.098, 0.75},  {0.156, 0.845},
                {0.156, 0.845}, {0.105, 0.85},  {0.075, 0.9},   {0, 0.93}},
               20);
    mesh.coronet(8, true);
    mesh.ball({0, 0.958F, 0}, 0.042F, 4);
    return mesh;
}

Mesh smallQueenMesh() {
    Mesh mesh;
    mesh.lathe({{0, 0},
                {0.28, 0},
                {0.28, 0},
                {0.26, 0.09},
                {0.13, 0.26},
                {0.08, 0.56},
                {0.155, 0.61},
                {0.09, 0.68},
                {0.156, 0.845},
                {0.06, 0.88},
                {0, 1}},
               8);
    mesh.coronet(5, false);
    return mesh;
}

Mesh meshOf(Solid solid) {
    Mesh mesh;
    switch (solid) {
    case Solid::Box:
        return boxMesh();
    case Solid::Octahedron:
        return octahedronMesh();
    case Solid::Queen:
        return queenMesh();
    case Solid::SmallQueen:
        return smallQueenMesh();
    case Solid::Ball:
        mesh.ball({}, 0.5F, 6);
        break;
    case Solid::Plinth:
        mesh.lathe(
            {{0, -0.02}, {0.35, -0.02}, {0.35, -0.02}, {0.35, 0.025}, {0.35, 0.025}, {0, 0.025}},
            20);
        break;
    }
    return mesh;
}

template <class Element> QByteArray bytesIn(const std::vector<Element>& elements) {
    return {reinterpret_cast<const char*>(elements.data()),
            static_cast<qsizetype>(elements.size() * sizeof(Element))};
}

} // namespace

void SolidMesh::setSolid(int solid) {
    solid_ = solid;
    const Mesh mesh = meshOf(static_cast<Solid>(solid));
    clear();
    setStride(sizeof(Mesh::Vertex));
    setVertexData(bytesIn(mesh.vertices));
    setIndexData(bytesIn(mesh.indices));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, sizeof(QVector3D), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    setBounds({-1, -1, -1}, {1, 1, 1});
    update();
    emit solidChanged();
}

} // namespace tansaku
