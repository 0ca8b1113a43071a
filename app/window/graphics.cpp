#include "app/window/graphics.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

#include <iostream>

// X11's macros break Qt's headers, so it comes last.
#include <GL/glx.h>

namespace tansaku {
namespace {

bool hasOpenGl(Display* display) {
    // Qt aborts on making a context when the server offers GLX and no driver answers for it.
    if (glXQueryExtension(display, nullptr, nullptr) != 0) {
        int count = 0;
        XFree(static_cast<void*>(glXGetFBConfigs(display, XDefaultScreen(display), &count)));
        if (count == 0) {
            return false;
        }
    }
    return QOpenGLContext().create();
}

bool isLlvmpipe() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) &&
           QByteArray(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)))
               .contains("llvmpipe");
}

} // namespace

void chooseGraphics() {
    // The offscreen platform has this interface too, with no display behind it.
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->display() == nullptr ||
        QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL) {
        return;
    }
    if (!hasOpenGl(x11->display())) {
        std::cerr << "tansaku: This display has no OpenGL, so a cube is shown as flat layers.\n";
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    } else if (QGuiApplication::screens().size() > 1 &&
               !qEnvironmentVariableIsSet("QSG_RENDER_LOOP") && isLlvmpipe()) {
        // Presenting opens a second window, and that driver can crash while two threads draw.
        qputenv("QSG_RENDER_LOOP", "basic");
    }
}

} // namespace tansaku
