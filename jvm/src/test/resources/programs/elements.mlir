func.func private @printMemrefC32(memref<*xcomplex<f32>>)
memref.global "private" @odd : memref<3xi24> = dense<[-1, 8388607, 5]>
memref.global "private" @halves : memref<5xf16> = dense<0.1>

func.func @swap(%a: complex<f32>, %b: vector<2x2xi8>) -> (vector<2x2xi8>, complex<f32>) {
  return %b, %a : vector<2x2xi8>, complex<f32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %odd = memref.get_global @odd : memref<3xi24>
  %a = memref.load %odd[%c0] : memref<3xi24>
  %b = memref.load %odd[%c1] : memref<3xi24>
  %wrapped = arith.subi %b, %a : i24
  vector.print %wrapped : i24
  %halves = memref.get_global @halves : memref<5xf16>
  %tenth = memref.load %halves[%c4] : memref<5xf16>
  vector.print %tenth : f16

  %z = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %v = arith.constant dense<[[1, 2], [3, 100]]> : vector<2x2xi8>
  %f = func.constant @swap : (complex<f32>, vector<2x2xi8>) -> (vector<2x2xi8>, complex<f32>)
  %r:2 = func.call_indirect %f(%z, %v) : (complex<f32>, vector<2x2xi8>) -> (vector<2x2xi8>, complex<f32>)
  %twice = arith.addi %r#0, %v : vector<2x2xi8>
  %grew = arith.cmpi sgt, %twice, %v : vector<2x2xi8>
  %larger = arith.select %grew, %twice, %v : vector<2x2xi1>, vector<2x2xi8>
  vector.print %grew : vector<2x2xi1>
  vector.print %larger : vector<2x2xi8>

  %pairs = memref.alloc() : memref<2xcomplex<f32>>
  %square = complex.mul %r#1, %r#1 : complex<f32>
  memref.store %z, %pairs[%c0] : memref<2xcomplex<f32>>
  memref.store %square, %pairs[%c1] : memref<2xcomplex<f32>>
  %unranked = memref.cast %pairs : memref<2xcomplex<f32>> to memref<*xcomplex<f32>>
  call @printMemrefC32(%unranked) : (memref<*xcomplex<f32>>) -> ()
  %bits = complex.bitcast %z : complex<f32> to i64
  vector.print %bits : i64

  %rows = memref.alloca() : memref<2xvector<3xf32>>
  %row = arith.constant dense<[1.0, 4.0, 9.0]> : vector<3xf32>
  memref.store %row, %rows[%c1] : memref<2xvector<3xf32>>
  %loaded = memref.load %rows[%c1] : memref<2xvector<3xf32>>
  %roots = math.sqrt %loaded : vector<3xf32>
  vector.print %roots : vector<3xf32>

  %table = memref.alloc() : memref<2xmemref<3xi24>>
  memref.store %odd, %table[%c1] : memref<2xmemref<3xi24>>
  %inner = memref.load %table[%c1] : memref<2xmemref<3xi24>>
  %first = memref.load %inner[%c0] : memref<3xi24>
  vector.print %first : i24
  return
}
