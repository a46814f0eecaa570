// Stands for a plug-in's file, which is outside the server's own jar.
