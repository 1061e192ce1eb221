// The libraries that only printing needs. They are bundled apart, and print/ loads them as `#pdf-library`.
export {create as parseFont} from 'fontkit';
export {default as PDFDocument} from 'pdfkit';
