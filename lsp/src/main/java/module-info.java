/** The language server for MLIR and PDLL. */
@SuppressWarnings("requires-automatic") // LSP4J has no module descriptors.
module org.mlir4j.lsp {
  requires com.google.gson;
  requires org.eclipse.lsp4j;
  requires org.eclipse.lsp4j.jsonrpc;
  requires transitive org.mlir4j.pdl;

  exports org.mlir4j.lsp;

  opens org.mlir4j.lsp to
      org.eclipse.lsp4j.jsonrpc;
}
