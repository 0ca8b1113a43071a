pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Tansaku
import Tansaku.Controls

// The cube in three dimensions. It shows whatever the flat layers show.
Item {
    id: root

    required property BoardView layers
    property bool apart: false
    // Pixels drawn for each one on screen. A saved picture asks for more.
    property real sharpness: 1
    readonly property string pictureName: qsTr("Cube in 3D")
    readonly property alias moved: view.moved

    function reset(): void {
        view.reset();
    }

    SceneKeeper {
        Component.onDestruction: deleteAfterFrame(scene)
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
            // The instances come sorted from back to front.
            depthTestEnabled: false
        }

        PerspectiveCamera {
            position: view.eye
            rotation: view.heading
            fieldOfView: view.fieldOfView
            clipNear: 1
            clipFar: 1000
        }

        Model {
            source: "#Rectangle"
            instancing: CubeInstances {
                id: quads
            }
            materials: CustomMaterial {
                property vector3d halo: Qt.vector3d(Theme.card.r, Theme.card.g, Theme.card.b)
                property TextureInput atlas: TextureInput {
                    texture: Texture {
                        textureData: GlyphAtlas {}
                        generateMipmaps: true
                        mipFilter: Texture.Linear
                        tilingModeHorizontal: Texture.ClampToEdge
                        tilingModeVertical: Texture.ClampToEdge
                    }
                }

                shadingMode: CustomMaterial.Unshaded
                cullMode: Material.NoCulling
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
        instances: quads
        spread: root.apart ? 1 : 0
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The cube")
        Accessible.description: qsTr("Arrows turn it, plus and minus zoom, and Home resets the view.")

        Behavior on spread {
            NumberAnimation {
                duration: 2 * Theme.easeMilliseconds
                easing.type: Easing.InOutCubic
            }
        }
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
            font.pixelSize: Theme.px(12)
            font.weight: current ? Font.DemiBold : Font.Normal
        }
    }

    FocusRing {
        anchors.margins: Theme.px(2)
        visible: view.activeFocus
    }
}
