// RUN: graft-opt %s --tfl-legalize-stablehlo --disable-rule='Legalize*' --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// With one other coefficient it is some other function.
// RUN: sed 's/0.42184633/0.43/' %s | graft-opt --tfl-legalize-stablehlo | FileCheck %s --check-prefix=OTHER
// OTHER-NOT: tf.Erfc
// OTHER: tfl.exp
// OTHER-NOT: tf.Erfc

// CHECK-LABEL: @erfc(
// CHECK-NEXT: "tf.Erfc"(%arg0)
// CHECK-NEXT: "tf.PadV2"(%{{.*}}, %arg1)
// CHECK-NEXT: return
func.func @erfc(%x: tensor<2xf32>, %v: tensor<f32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %x, %x : tensor<2xf32>
  %1 = stablehlo.negate %0 : tensor<2xf32>
  %2 = stablehlo.abs %x : tensor<2xf32>
  %3 = stablehlo.constant dense<1.0> : tensor<2xf32>
  %4 = stablehlo.divide %3, %0 : tensor<2xf32>
  %5 = stablehlo.constant dense<-88.7228394> : tensor<2xf32>
  %6 = stablehlo.compare LT, %1, %5 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %7 = stablehlo.constant dense<0.0> : tensor<2xf32>
  %8 = stablehlo.exponential %1 : tensor<2xf32>
  %9 = stablehlo.divide %3, %2 : tensor<2xf32>
  %10 = stablehlo.multiply %8, %9 : tensor<2xf32>
  %11 = stablehlo.constant dense<2.0> : tensor<2xf32>
  %12 = stablehlo.compare LT, %2, %11 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %13 = stablehlo.constant dense<0.0232682> : tensor<2xf32>
  %14 = stablehlo.multiply %13, %4 : tensor<2xf32>
  %15 = stablehlo.constant dense<-0.138703942> : tensor<2xf32>
  %16 = stablehlo.add %14, %15 : tensor<2xf32>
  %17 = stablehlo.multiply %16, %4 : tensor<2xf32>
  %18 = stablehlo.constant dense<0.368742466> : tensor<2xf32>
  %19 = stablehlo.add %17, %18 : tensor<2xf32>
  %20 = stablehlo.multiply %19, %4 : tensor<2xf32>
  %21 = stablehlo.constant dense<-0.582473278> : tensor<2xf32>
  %22 = stablehlo.add %20, %21 : tensor<2xf32>
  %23 = stablehlo.multiply %22, %4 : tensor<2xf32>
  %24 = stablehlo.constant dense<0.621000468> : tensor<2xf32>
  %25 = stablehlo.add %23, %24 : tensor<2xf32>
  %26 = stablehlo.multiply %25, %4 : tensor<2xf32>
  %27 = stablehlo.constant dense<-0.494451523> : tensor<2xf32>
  %28 = stablehlo.add %26, %27 : tensor<2xf32>
  %29 = stablehlo.multiply %28, %4 : tensor<2xf32>
  %30 = stablehlo.constant dense<0.340488> : tensor<2xf32>
  %31 = stablehlo.add %29, %30 : tensor<2xf32>
  %32 = stablehlo.multiply %31, %4 : tensor<2xf32>
  %33 = stablehlo.constant dense<-0.274112701> : tensor<2xf32>
  %34 = stablehlo.add %32, %33 : tensor<2xf32>
  %35 = stablehlo.multiply %34, %4 : tensor<2xf32>
  %36 = stablehlo.constant dense<0.563825965> : tensor<2xf32>
  %37 = stablehlo.add %35, %36 : tensor<2xf32>
  %38 = stablehlo.constant dense<-10.477664> : tensor<2xf32>
  %39 = stablehlo.multiply %38, %4 : tensor<2xf32>
  %40 = stablehlo.constant dense<12.9772> : tensor<2xf32>
  %41 = stablehlo.add %39, %40 : tensor<2xf32>
  %42 = stablehlo.multiply %41, %4 : tensor<2xf32>
  %43 = stablehlo.constant dense<-7.49551868> : tensor<2xf32>
  %44 = stablehlo.add %42, %43 : tensor<2xf32>
  %45 = stablehlo.multiply %44, %4 : tensor<2xf32>
  %46 = stablehlo.constant dense<2.92101908> : tensor<2xf32>
  %47 = stablehlo.add %45, %46 : tensor<2xf32>
  %48 = stablehlo.multiply %47, %4 : tensor<2xf32>
  %49 = stablehlo.constant dense<-1.01526523> : tensor<2xf32>
  %50 = stablehlo.add %48, %49 : tensor<2xf32>
  %51 = stablehlo.multiply %50, %4 : tensor<2xf32>
  %52 = stablehlo.constant dense<0.42184633> : tensor<2xf32>
  %53 = stablehlo.add %51, %52 : tensor<2xf32>
  %54 = stablehlo.multiply %53, %4 : tensor<2xf32>
  %55 = stablehlo.constant dense<-0.282076746> : tensor<2xf32>
  %56 = stablehlo.add %54, %55 : tensor<2xf32>
  %57 = stablehlo.multiply %56, %4 : tensor<2xf32>
  %58 = stablehlo.constant dense<0.564189494> : tensor<2xf32>
  %59 = stablehlo.add %57, %58 : tensor<2xf32>
  %60 = stablehlo.select %12, %37, %59 : tensor<2xi1>, tensor<2xf32>
  %61 = stablehlo.multiply %10, %60 : tensor<2xf32>
  %62 = stablehlo.select %6, %7, %61 : tensor<2xi1>, tensor<2xf32>
  %63 = stablehlo.compare LT, %2, %3 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %64 = stablehlo.constant dense<7.85386146e-5> : tensor<2xf32>
  %65 = stablehlo.multiply %64, %0 : tensor<2xf32>
  %66 = stablehlo.constant dense<-8.0101937e-4> : tensor<2xf32>
  %67 = stablehlo.add %65, %66 : tensor<2xf32>
  %68 = stablehlo.multiply %67, %0 : tensor<2xf32>
  %69 = stablehlo.constant dense<0.00518832775> : tensor<2xf32>
  %70 = stablehlo.add %68, %69 : tensor<2xf32>
  %71 = stablehlo.multiply %70, %0 : tensor<2xf32>
  %72 = stablehlo.constant dense<-0.0268538129> : tensor<2xf32>
  %73 = stablehlo.add %71, %72 : tensor<2xf32>
  %74 = stablehlo.multiply %73, %0 : tensor<2xf32>
  %75 = stablehlo.constant dense<0.112835854> : tensor<2xf32>
  %76 = stablehlo.add %74, %75 : tensor<2xf32>
  %77 = stablehlo.multiply %76, %0 : tensor<2xf32>
  %78 = stablehlo.constant dense<-0.37612626> : tensor<2xf32>
  %79 = stablehlo.add %77, %78 : tensor<2xf32>
  %80 = stablehlo.multiply %79, %0 : tensor<2xf32>
  %81 = stablehlo.constant dense<1.12837911> : tensor<2xf32>
  %82 = stablehlo.add %80, %81 : tensor<2xf32>
  %83 = stablehlo.multiply %x, %82 : tensor<2xf32>
  %84 = stablehlo.subtract %3, %83 : tensor<2xf32>
  %85 = stablehlo.compare LT, %x, %7 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %86 = stablehlo.subtract %11, %62 : tensor<2xf32>
  %87 = stablehlo.select %85, %86, %62 : tensor<2xi1>, tensor<2xf32>
  %88 = stablehlo.select %63, %84, %87 : tensor<2xi1>, tensor<2xf32>
  %r = stablehlo.pad %88, %v, low = [1], high = [0], interior = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
