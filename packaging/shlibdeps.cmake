# Qt Qml recommends OpenGL, so apt would bring Mesa and X11 to a server with it. Only scripts use it, through a module
# that says what is missing. So the command line suggests it, and the browser depends on it.
set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -xlibqt6qml6)
