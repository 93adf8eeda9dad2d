// Remainders are exact however large the quotient is.
// PRINTS: ( 1.5, -1.5, 0.25, 1, 5, -0 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %x = arith.constant dense<[7.5, -7.5, 0.25, 0x7E800000, 5.0, -9.0]> : tensor<6xf32>
  %y = arith.constant dense<[2.0, 2.0, -3.0, 3.0, 0x7F800000, 3.0]> : tensor<6xf32>
  %empty = tensor.empty() : tensor<6xf32>
  %r = linalg.map { arith.remf } ins(%x, %y : tensor<6xf32>, tensor<6xf32>) outs(%empty : tensor<6xf32>)
  %none = arith.constant 0.0 : f32
  %all = vector.transfer_read %r[%c0], %none : tensor<6xf32>, vector<6xf32>
  vector.print %all : vector<6xf32>
  return
}
