pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Tansaku
import Tansaku.Controls

// The cube in three dimensions. It shows whatever the flat layers show.
Item {
    id: root

    required property BoardView layers
    // Pixels drawn for each one on screen. A saved picture asks for more.
    property real sharpness: 1
    readonly property string pictureName: qsTr("Cube in 3D")
    readonly property alias view: view

    component Solids: Model {
        id: model

        required property int solid
        required property CubeView steering

        visible: !table.empty
        geometry: SolidMesh {
            solid: model.solid
        }
        instancing: CubeInstances {
            id: table

            solid: model.solid
            Component.onCompleted: model.steering.feed(table)
        }
    }

    SceneKeeper {
        Component.onDestruction: deleteAfterFrame(scene)
    }

    // Free cells are white in a light theme, and need something to shine against.
    Rectangle {
        anchors.fill: parent
        radius: Theme.px(6)
        color: Theme.dark ? Qt.tint(Theme.card, Qt.alpha(Theme.paper, 0.7)) : Qt.tint(Theme.accentSoft, Qt.alpha(Theme.faint, Theme.name === "contrast" ? 0.06 : 0.2))
    }

    View3D {
        id: scene

        objectName: "cubeScene"
        width: root.width * root.sharpness
        height: root.height * root.sharpness
        scale: 1 / root.sharpness
        transformOrigin: Item.TopLeft

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
            antialiasingMode: view.resting ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            position: view.eye
            rotation: view.heading
            fieldOfView: view.fieldOfView
            clipNear: 2
            clipFar: 600
        }

        CustomMaterial {
            id: lit

            shadingMode: CustomMaterial.Unshaded
            vertexShader: "solid.vert"
            fragmentShader: "solid.frag"
        }

        Solids { solid: 0; steering: view; materials: [lit] }
        Solids { solid: 1; steering: view; materials: [lit] }
        Solids { solid: 2; steering: view; materials: [lit] }
        Solids { solid: 3; steering: view; materials: [lit] }
        Solids { solid: 4; steering: view; materials: [lit] }
        Solids { solid: 5; steering: view; materials: [lit] }

        Model {
            source: "#Rectangle"
            visible: !quads.empty
            instancing: CubeInstances {
                id: quads

                Component.onCompleted: view.feed(quads)
            }
            materials: CustomMaterial {
                shadingMode: CustomMaterial.Unshaded
                cullMode: Material.NoCulling
                // The quads come sorted from back to front.
                depthDrawMode: Material.NeverDepthDraw
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                vertexShader: "quad.vert"
                fragmentShader: "quad.frag"
            }
        }
    }

    CubeView {
        id: view

        objectName: "cubeView"
        anchors.fill: parent
        layers: root.layers
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The cube")
        Accessible.description: qsTr("Arrows turn it, plus and minus zoom, and Home resets the view.")
    }

    Repeater {
        model: view.labels

        Body {
            required property string name
            required property point centre
            required property bool current

            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            text: name
            color: current ? Theme.accent : Theme.muted
            font.pixelSize: Theme.smallSize
            font.weight: current ? Font.Bold : Font.Normal
        }
    }

    FocusRing {
        anchors.margins: 0
        // Folded away, the flat layers still take the keys, and this is where they show.
        visible: view.activeFocus || (root.layers.width === 0 && root.layers.activeFocus && root.layers.tabbedTo)
    }
}
